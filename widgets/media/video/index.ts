import { EVENTS } from '../../../adapters/page/event-names';
import { isOnOtherOrigin, whileAllowed } from '../../../adapters/services/video/consent';
import { sourceOf, unload } from '../../../adapters/services/video/file';
import type { Session } from '../../../adapters/services/video/types';
import { onAbort } from '../../../core/helpers/scope';
import { webUrl } from '../../../core/helpers/urls';
import type { WidgetContext } from '../../../core/types';
import { openFrame, serviceAt, unloadFrame } from './frame';
import { openVideo } from './open-video';

/** Calls `start` once the frame that the host held back for consent has been given its address. */
function whenReleased(widget: HTMLElement, start: () => void, signal: AbortSignal) {
  const observer = new MutationObserver(() => {
    if (!widget.querySelector('iframe[src]')) return;
    observer.disconnect();
    start();
  });
  observer.observe(widget, { subtree: true, childList: true, attributeFilter: ['src'] });
  onAbort(signal, () => observer.disconnect());
}

/** The player works with no script. This adds the play event, HLS and consent. */
export default function mount(widget: HTMLElement, runtime: WidgetContext, wasHeld = false): void {
  const player = widget.querySelector<HTMLVideoElement | HTMLIFrameElement>('video,iframe');
  if (!player) return;
  const isFile = player instanceof HTMLVideoElement;
  const isOptIn = runtime.settings.consent === 'opt-in';
  // A site's own consent script may have emptied the frame. Its `data-src` is then not ours to load.
  const held = isOptIn && player.dataset.src;
  const address = isFile ? sourceOf(player) : webUrl(held || player.getAttribute('src'));
  if (!address) {
    if (isOptIn && !wasHeld) whenReleased(widget, () => mount(widget, runtime, true), runtime.signal);
    else runtime.log.info('left alone a player with no web address');
    return;
  }
  const remove = () => (isFile ? unload(player, address) : unloadFrame(player, address));
  let hasPlayed = false;

  const start = (signal: AbortSignal) => {
    const session: Session = {
      runtime,
      signal,
      shouldPlay: () => isFile && (!player.paused || (player.autoplay && !hasPlayed)),
      onState(state) {
        if (state !== 'playing' || hasPlayed) return;
        hasPlayed = true;
        runtime.events.emit(EVENTS.VIDEO_PLAY, address);
      },
      onError: (reason) => runtime.log.warn('could not play', reason),
    };
    if (isFile) openVideo(player, address, session);
    else openFrame(player, address, session);
    // Withdrawn consent removes the player. Unmounting leaves it to work by itself.
    onAbort(signal, () => runtime.signal.aborted || remove());
  };

  if (!wasHeld && isOnOtherOrigin(address)) {
    if (runtime.consent.$state.get() !== 'granted') remove();
    whileAllowed(runtime, start, { service: serviceAt(address), element: widget });
  } else start(runtime.signal);
}
