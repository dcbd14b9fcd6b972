import { onAbort, scopedTimeout } from '../../../core/helpers/scope';
import { webUrl } from '../../../core/helpers/urls';
import type { FileSession, Player } from './types';

const STALL_MS = 8000;

export const isStream = (address: string) => /\.m3u8($|[?#])/i.test(address);

/** `data-src` is where the address is kept while the video is unloaded. */
export const sourceOf = (video: HTMLVideoElement) =>
  webUrl(video.getAttribute('src') || video.dataset.src || video.querySelector('source')?.getAttribute('src'));

/** Ends playback and any download, which leaves the poster. */
export function unload(video: HTMLVideoElement, address: string): void {
  video.dataset.src = address;
  video.removeAttribute('src');
  for (const source of video.querySelectorAll('source')) source.remove();
  video.load();
}

/** Plays a file or an HLS stream in `video`, without interrupting one that is already playing it. */
export function openFile(video: HTMLVideoElement, address: string, session: FileSession): Player {
  const { runtime, signal, shouldPlay, onState, onError } = session;
  const on = (type: string, listener: () => void) => video.addEventListener(type, listener, { signal });
  let usesLibrary = false;

  // Other rejections mean that a pause came first, or come with an `error` event.
  const play = () => void video.play().catch(({ name }) => name === 'NotAllowedError' && onState('blocked'));

  async function switchToLibrary() {
    if (usesLibrary) return;
    usesLibrary = true;
    try {
      const { attachStream } = await runtime.load('hls');
      if (signal.aborted) return;
      const resumes = shouldPlay();
      attachStream(video, address, session);
      onAbort(signal, () => unload(video, address));
      if (resumes) play();
    } catch (error) {
      onError(error);
    }
  }

  const fail = () => (isStream(address) ? switchToLibrary() : onError(`${address} is missing or cannot be played`));

  on('playing', () => onState('playing'));
  on('ended', () => onState('ended'));
  on('error', fail);
  // Some browsers claim to play HLS and then wait for ever. Those without MediaSource have no other way.
  if (isStream(address) && 'MediaSource' in window) {
    const isStalled = () => !video.paused && video.readyState < video.HAVE_FUTURE_DATA;
    on('waiting', () => scopedTimeout(() => isStalled() && switchToLibrary(), STALL_MS, signal));
  }

  if (isStream(address) && !video.canPlayType('application/vnd.apple.mpegurl')) switchToLibrary();
  else if ((video.src || video.querySelector('source')?.src) !== address) video.src = address;
  else if (video.error) fail();
  else if (!video.paused) onState('playing');

  return { play, pause: () => video.pause() };
}
