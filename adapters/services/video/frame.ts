import { create } from '../../../core/helpers/create';

/** YouTube and Dailymotion refuse to play without a referrer, whatever the page's own policy. */
export const REFERRER_POLICY = 'strict-origin-when-cross-origin';

export function addFrame(box: HTMLElement, address: string, query: Record<string, string>): HTMLIFrameElement {
  const frame = create('iframe', {
    src: `${address}?${new URLSearchParams(query)}`,
    allow: 'autoplay',
    referrerpolicy: REFERRER_POLICY,
    tabindex: -1,
  });
  frame.style.cssText = 'width:100%;height:100%;border:0';
  return box.appendChild(frame);
}

/** Exchanges messages with the player in `frame`, and with nothing else. Returns the function that sends. */
export function talkTo<Message>(
  frame: HTMLIFrameElement,
  receive: (message: Message) => void,
  signal: AbortSignal,
): (message: unknown) => void {
  const { origin } = new URL(frame.src);
  const onMessage = (event: MessageEvent) => {
    if (event.source !== frame.contentWindow || event.origin !== origin) return;
    let message = event.data;
    try {
      if (typeof message === 'string') message = JSON.parse(message);
    } catch {
      // Players also post text that is meant for their own scripts.
      return;
    }
    if (message) receive(message);
  };
  addEventListener('message', onMessage, { signal });
  return (message) => frame.contentWindow?.postMessage(message, origin);
}
