import { WHEN_NEAR } from '../../../adapters/platform/lighter-pictures';
import type { Provider } from '../../../adapters/services/video/embeds';
import { sourceOf } from '../../../adapters/services/video/file';
import { readAttribute, readBase64Json, toNumber } from '../../../core/helpers/attributes';
import { webUrl } from '../../../core/helpers/urls';
import type { Device, Log } from '../../../core/types';

export interface BackgroundVideo {
  provider: Provider | 'cdn';
  /** The provider's ID for the video, or the absolute address of a file. */
  id: string;
  poster: string | undefined;
  opacity: number | undefined;
  /** Height over width. */
  ratio: number;
  loop: boolean;
}

const DEFAULT_RATIO = 0.5625;
const PROVIDERS: unknown[] = ['cdn', 'youtube', 'vimeo', 'dailymotion'];

const asText = (value: unknown) => (typeof value === 'string' || typeof value === 'number' ? `${value}` : '');

/** A `rendered` video has the last word: an export rewrites its addresses, but not those in the attribute. */
export function readVideo(host: Element, rendered: HTMLVideoElement | null, log: Log): BackgroundVideo {
  let data: Record<string, unknown> = {};
  try {
    data = readBase64Json(host, 'data-video-bg') ?? data;
  } catch (error) {
    if (!rendered) throw error;
    log.warn('ignored the settings of a rendered video', error);
  }

  const provider = rendered ? 'cdn' : asText(data.provider);
  if (!PROVIDERS.includes(provider)) throw new Error(`data-video-bg has an unknown provider: "${provider}"`);
  const file = readAttribute(host, 'data-video-bg-url') ?? asText(data.src || data.videoUrl || data.id);
  const id = provider === 'cdn' ? (rendered && sourceOf(rendered)) || webUrl(file) : asText(data.id);
  if (!id) throw new Error('data-video-bg names no video');

  const opacity = toNumber(data.opacity);
  const ratio = toNumber(data.ratio) ?? 0;
  return {
    provider: provider as BackgroundVideo['provider'],
    id,
    poster:
      rendered?.poster || rendered?.hasAttribute(`${WHEN_NEAR}-poster`)
        ? undefined
        : webUrl(asText(data.poster || data.thumbnail)),
    opacity: opacity && opacity > 1 ? opacity / 100 : opacity,
    ratio: ratio > 0 ? ratio : DEFAULT_RATIO,
    loop: readAttribute(host, 'data-video-bg-no-loop') !== 'true',
  };
}

export function playsOn(device: Device, { provider }: BackgroundVideo, host: Element): boolean {
  if (device === 'desktop') return true;
  return provider !== 'youtube' && (device === 'tablet' || readAttribute(host, 'data-video-bg-mobile') === 'true');
}
