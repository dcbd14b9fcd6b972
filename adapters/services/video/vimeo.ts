import { addFrame, talkTo } from './frame';
import type { Embed, Player, Session } from './types';

interface Message {
  event?: string;
  method?: string;
  data?: { name?: string; message?: string; method?: string };
}

export function connectVimeo(frame: HTMLIFrameElement, session: Session, onReady?: () => void): Player {
  const { signal, onState, onError } = session;
  let isReady = false;

  const send = talkTo<Message>(
    frame,
    ({ event, method, data }) => {
      if (!isReady && (event === 'ready' || method === 'ping')) {
        isReady = true;
        for (const value of ['play', 'timeupdate', 'ended', 'error']) send({ method: 'addEventListener', value });
        onReady?.();
      }
      // A player that started by itself may have done so before it was asked to report `play`.
      if (event === 'play' || event === 'timeupdate') {
        send({ method: 'removeEventListener', value: 'timeupdate' });
        onState('playing');
      }
      if (event === 'ended') onState('ended');
      if (event !== 'error') return;
      if (data?.name === 'NotAllowedError') onState('blocked');
      // `play` also fails, harmlessly, when a pause interrupts it.
      else if (data?.method !== 'play') onError(`Vimeo reported: ${data?.message}`);
    },
    signal,
  );

  frame.addEventListener('load', () => send({ method: 'ping' }), { signal });
  const command = (method: string) => () => isReady && send({ method });
  return { play: command('play'), pause: command('pause') };
}

export const vimeo: Embed = (box, { id, loop }, session) => {
  // An unlisted video's ID is followed by its hash.
  const [number = '', hash] = id.split(/\/|\?h=/);
  const frame = addFrame(box, `https://player.vimeo.com/video/${encodeURIComponent(number)}`, {
    ...(hash && { h: hash }),
    background: '1',
    autoplay: '1',
    muted: '1',
    loop: loop ? '1' : '0',
    autopause: '0',
    dnt: '1',
  });
  const player = connectVimeo(frame, session, () => (session.shouldPlay() ? player.play() : player.pause()));
  return player;
};
