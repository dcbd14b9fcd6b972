import { childController, scopedTimeout } from '../../../core/helpers/scope';
import { addFrame, talkTo } from './frame';
import type { Embed, Player, Session } from './types';

interface Message {
  event?: string;
  info?: number | { playerState?: number } | null;
}

const ENDED = 0;
const PLAYING = 1;
const GREETINGS = 40;
const GREETING_INTERVAL_MS = 250;

/** What a player's address needs before it will talk to the page. */
export const youTubeApiQuery = () => ({ enablejsapi: '1', origin: location.origin });

/** Speaks the player's own messages, which spares the page YouTube's script. */
export function connectYouTube(frame: HTMLIFrameElement, session: Session, onReady?: () => void): Player {
  const { signal, onState, onError } = session;
  const unanswered = childController(signal);
  let isReady = false;

  const post = talkTo<Message>(
    frame,
    ({ event, info }) => {
      unanswered.abort();
      if (event === 'onError') return onError(`YouTube reported error ${info}`);
      if (event === 'onReady') {
        isReady = true;
        command('addEventListener', 'onStateChange');
        command('addEventListener', 'onError');
        onReady?.();
      }
      const state = event === 'onStateChange' ? info : (info as { playerState?: number } | null)?.playerState;
      if (state === PLAYING) onState('playing');
      if (state === ENDED) onState('ended');
    },
    signal,
  );
  const send = (message: object) => post(JSON.stringify({ ...message, id: 1, channel: 'widget' }));
  const command = (func: string, ...args: string[]) => isReady && send({ event: 'command', func, args });

  function greet(remaining: number) {
    if (!remaining) return onError('YouTube did not answer');
    send({ event: 'listening' });
    scopedTimeout(() => greet(remaining - 1), GREETING_INTERVAL_MS, unanswered.signal);
  }

  frame.addEventListener('load', () => greet(GREETINGS), { signal: unanswered.signal });
  return { play: () => command('playVideo'), pause: () => command('pauseVideo') };
}

export const youtube: Embed = (box, { id, loop }, session) => {
  const frame = addFrame(box, `https://www.youtube-nocookie.com/embed/${encodeURIComponent(id)}`, {
    autoplay: '1',
    mute: '1',
    controls: '0',
    playsinline: '1',
    // A single video loops only as a playlist of one.
    ...(loop && { loop: '1', playlist: id }),
    ...youTubeApiQuery(),
  });
  const player = connectYouTube(frame, session, () => (session.shouldPlay() ? player.play() : player.pause()));
  return player;
};
