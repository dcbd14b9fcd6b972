import Hls from 'hls.js/light';
import { onAbort } from '../../../../core/helpers/scope';
import type { FileSession } from '../types';

const BUFFER_SECONDS = 15;

/** Feeds an HLS stream to `video`. While it is paused, no more is fetched than it takes to show a frame. */
function attachStream(video: HTMLVideoElement, address: string, { signal, onError }: FileSession): void {
  if (!Hls.isSupported()) throw new Error(`this browser cannot play ${address}`);
  const hls = new Hls({
    maxBufferLength: BUFFER_SECONDS,
    maxMaxBufferLength: BUFFER_SECONDS,
    backBufferLength: BUFFER_SECONDS,
    capLevelToPlayerSize: true,
  });
  let isStopped = false;

  function stopIfPaused() {
    if (!video.paused || !video.buffered.length) return;
    isStopped = true;
    hls.stopLoad();
  }

  function resume() {
    if (isStopped) hls.startLoad(video.currentTime);
    isStopped = false;
  }

  hls.on(Hls.Events.FRAG_BUFFERED, stopIfPaused);
  hls.on(Hls.Events.ERROR, (_, { fatal, details }) => fatal && onError(`${address} cannot be played (${details})`));
  video.addEventListener('pause', stopIfPaused, { signal });
  video.addEventListener('play', resume, { signal });
  video.addEventListener('seeking', resume, { signal });
  onAbort(signal, () => hls.destroy());
  hls.loadSource(address);
  hls.attachMedia(video);
}

export const startService = () => ({ attachStream });
