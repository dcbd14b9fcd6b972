import { create } from '../../../../core/helpers/create';
import { onAbort } from '../../../../core/helpers/scope';
import { dailymotion } from '../dailymotion';
import type { EmbeddedVideo, Player, Session } from '../types';
import { vimeo } from '../vimeo';
import { youtube } from '../youtube';

const PROVIDERS = { youtube, vimeo, dailymotion };

export type Provider = keyof typeof PROVIDERS;

/** Covers `wrapper` with a provider's player, which stays transparent until it plays. `ratio` is height over width. */
function coverWithEmbed(
  wrapper: HTMLElement,
  video: EmbeddedVideo & { provider: Provider; ratio: number },
  session: Session,
): Player {
  const box = wrapper.appendChild(create('div', { class: 'videobgframe', inert: '' }));
  box.style.cssText = 'position:absolute;top:50%;left:50%;transform:translate(-50%,-50%);max-width:none;opacity:0';
  // `object-fit` does nothing for a frame.
  const resizes = new ResizeObserver(() => {
    const width = Math.ceil(Math.max(wrapper.clientWidth, wrapper.clientHeight / video.ratio));
    Object.assign(box.style, { width: `${width}px`, height: `${Math.ceil(width * video.ratio)}px` });
  });
  resizes.observe(wrapper);
  onAbort(session.signal, () => {
    resizes.disconnect();
    box.remove();
  });

  return PROVIDERS[video.provider](box, video, {
    ...session,
    onState(state) {
      if (state === 'playing') box.style.opacity = '1';
      // Providers end on a screen of links to other videos.
      if (state === 'ended' && !video.loop) box.style.opacity = '0';
      session.onState(state);
    },
  });
}

export const startService = () => ({ coverWithEmbed });
