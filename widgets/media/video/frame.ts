import { REFERRER_POLICY } from '../../../adapters/services/video/frame';
import type { Session } from '../../../adapters/services/video/types';
import { connectVimeo } from '../../../adapters/services/video/vimeo';
import { connectYouTube, youTubeApiQuery } from '../../../adapters/services/video/youtube';
import { withPlayerId } from './dailymotion';

const SERVICES: [string, RegExp][] = [
  ['YouTube', /(^|\.)youtube(-nocookie)?\.com$/],
  ['Vimeo', /(^|\.)vimeo\.com$/],
  ['Dailymotion', /(^|\.)dailymotion\.com$/],
];

/** The name that a visitor knows a video's source by. */
export function serviceAt(address: string): string {
  const { hostname } = new URL(address);
  return SERVICES.find(([, pattern]) => pattern.test(hostname))?.[0] ?? hostname;
}

/** Out of the document, because changing the address of a live frame adds a step to the Back button. */
function whileDetached(frame: HTMLIFrameElement, change: () => void) {
  const { parentNode, nextSibling } = frame;
  frame.remove();
  change();
  parentNode?.insertBefore(frame, nextSibling);
}

export function unloadFrame(frame: HTMLIFrameElement, address: string): void {
  frame.dataset.src = address;
  whileDetached(frame, () => frame.removeAttribute('src'));
}

export function openFrame(frame: HTMLIFrameElement, address: string, session: Session): void {
  const service = serviceAt(address);
  const url = service === 'Dailymotion' ? withPlayerId(new URL(address), session.runtime) : new URL(address);
  if (service === 'YouTube') {
    for (const [name, value] of Object.entries(youTubeApiQuery())) url.searchParams.set(name, value);
  }
  frame.title ||= session.runtime.text('video.title', 'Video');
  // Players are greeted when they load, which one that is already in the page may have done by now.
  if (frame.src !== url.href || service === 'YouTube' || service === 'Vimeo') {
    whileDetached(frame, () =>
      Object.assign(frame, { loading: 'lazy', referrerPolicy: REFERRER_POLICY, src: url.href }),
    );
  }
  if (service === 'YouTube') connectYouTube(frame, session);
  if (service === 'Vimeo') connectVimeo(frame, session);
}
