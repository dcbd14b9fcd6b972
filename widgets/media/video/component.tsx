import { forwardRef } from 'react';
import { type Failing, useBehaviour } from '../../../adapters/react/public/behaviour';
import { classes, type PropsOn, useSharedRef } from '../../../adapters/react/public/parts';
import { openVideo } from './open-video';

interface OwnProps extends Failing {
  /** A file, or an HLS stream whose name ends in `.m3u8`. */
  src: string;
}

export type VideoProps = PropsOn<'video', OwnProps>;

const loaders = { hls: () => import('../../../adapters/services/video/hls') };

/** A `video` with controls. For a stream that the browser cannot play, hls.js is fetched once it is in view. */
export const Video = /* @__PURE__ */ forwardRef<HTMLVideoElement, VideoProps>(function Video(
  { src, onError, className, ...rest },
  ref,
) {
  const [own, attach] = useSharedRef(ref);
  useBehaviour(
    { name: 'Video', loaders, onError },
    (runtime) => {
      const video = own.current as HTMLVideoElement;
      if (!src) throw new Error('it has no src');
      let hasPlayed = false;
      openVideo(video, new URL(src, document.baseURI).href, {
        runtime,
        signal: runtime.signal,
        shouldPlay: () => !video.paused || (video.autoplay && !hasPlayed),
        onState: (state) => (hasPlayed ||= state === 'playing'),
        onError: (reason) => runtime.log.warn('could not play', reason),
      });
    },
    [src],
  );
  return (
    <video
      controls
      playsInline
      preload="metadata"
      {...rest}
      ref={attach}
      src={src || undefined}
      className={classes('porchlight-video', className)}
    />
  );
});
