import { isStream, openFile } from '../../../adapters/services/video/file';
import type { FileSession } from '../../../adapters/services/video/types';
import { watchPresence } from '../../../core/helpers/motion';
import { childController } from '../../../core/helpers/scope';

export function openVideo(video: HTMLVideoElement, address: string, session: FileSession): undefined {
  if (!isStream(address)) return void openFile(video, address, session);
  // A stream may need a large library, which can wait until the video is seen.
  const unseen = childController(session.signal);
  watchPresence(
    video,
    (isSeen) => {
      if (!isSeen) return;
      unseen.abort();
      openFile(video, address, session);
    },
    unseen.signal,
  );
}
