import { create } from '../../../core/helpers/create';
import { onAbort } from '../../../core/helpers/scope';
import { waitUntil } from '../../../core/helpers/wait-until';
import type { Embed, Player } from './types';

interface DailymotionPlayer extends Player {
  on(event: string, listener: () => void): void;
  setVolume(volume: number): void;
  destroy(): void;
}

interface Library {
  createPlayer?(elementId: string, options: object): Promise<DailymotionPlayer>;
  events: Record<'VIDEO_PLAYING' | 'VIDEO_END' | 'PLAYER_ERROR', string>;
}

let playersMade = 0;

/** Dailymotion publishes no message protocol, so its player is driven through its own script. */
export const dailymotion: Embed = (box, { id, loop }, { runtime, signal, shouldPlay, onState, onError }) => {
  let player: DailymotionPlayer | undefined;

  async function start() {
    const playerId = runtime.settings.video?.dailymotionPlayerId;
    if (!playerId) throw new Error('Dailymotion needs the setting video.dailymotionPlayerId');
    await runtime.loadScript(`https://geo.dailymotion.com/libs/player/${encodeURIComponent(playerId)}.js`);
    const global = window as { dailymotion?: Library };
    await waitUntil(() => global.dailymotion?.createPlayer, { signal });
    const library = global.dailymotion as Required<Library>;

    const slot = box.appendChild(create('div', { id: `porchlight-dailymotion-${++playersMade}` }));
    slot.style.height = '100%';
    const made = await library.createPlayer(slot.id, { video: id, params: { loop, scaleMode: 'fill' } });
    onAbort(signal, () => made.destroy());
    if (signal.aborted) return;
    player = made;
    made.on(library.events.VIDEO_PLAYING, () => onState('playing'));
    made.on(library.events.VIDEO_END, () => onState('ended'));
    made.on(library.events.PLAYER_ERROR, () => onError(`Dailymotion cannot play ${id}`));
    made.setVolume(0);
    if (shouldPlay()) made.play();
    else made.pause();
  }

  start().catch((error) => signal.aborted || onError(error));
  return { play: () => player?.play(), pause: () => player?.pause() };
};
