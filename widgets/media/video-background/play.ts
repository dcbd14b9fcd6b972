import { openFile, unload } from '../../../adapters/services/video/file';
import type { Player, Session } from '../../../adapters/services/video/types';
import { childController, onAbort } from '../../../core/helpers/scope';
import type { WidgetContext } from '../../../core/types';
import { controlPlayback } from '../backdrop/playback';
import type { BackgroundVideo } from './settings';

export interface Stage {
  wrapper: HTMLElement;
  /** There is none for a provider's player. */
  element: HTMLVideoElement | null;
}

/** Plays while the row is seen. Nothing is fetched before then, and a failure leaves the poster. */
export function play({ wrapper, element }: Stage, video: BackgroundVideo, runtime: WidgetContext, until: AbortSignal) {
  const life = childController(until);
  const controls = childController(life.signal);
  let player: Player | undefined;
  let isOpen = false;
  let shouldPlay = false;

  const session: Session = {
    runtime,
    signal: life.signal,
    shouldPlay: () => shouldPlay,
    onState(state) {
      if (state === 'blocked') pause();
      if (state === 'ended' && !video.loop) controls.abort();
    },
    onError(reason) {
      runtime.log.warn('kept the poster', reason);
      life.abort();
    },
  };

  async function open() {
    isOpen = true;
    const { provider } = video;
    if (provider === 'cdn') player = openFile(element as HTMLVideoElement, video.id, session);
    else {
      const { coverWithEmbed } = await runtime.load('video-embeds');
      if (!life.signal.aborted) player = coverWithEmbed(wrapper, { ...video, provider }, session);
    }
  }

  if (element) onAbort(life.signal, () => unload(element, video.id));
  const pause = controlPlayback(
    wrapper,
    {
      pauseLabel: runtime.text('background.pauseVideo', 'Pause background video'),
      playLabel: runtime.text('background.playVideo', 'Play background video'),
      onChange(wanted) {
        shouldPlay = wanted;
        if (wanted && !isOpen) open().catch(session.onError);
        if (wanted) player?.play();
        else (player ?? element)?.pause();
      },
    },
    controls.signal,
  );
}
