import { readBase64Json, toNumber } from '../../../core/helpers/attributes';
import { webUrl } from '../../../core/helpers/urls';

export interface Slideshow {
  slides: string[];
  /** From one change of slide to the next. */
  seconds: number;
  transition: unknown;
}

const DEFAULT_SECONDS = 3;
/** Any faster and the page would flash. */
const SHORTEST_SECONDS = 0.5;

export function readSlideshow(host: Element): Slideshow {
  const { slides, speed, transition } = readBase64Json<Record<string, unknown>>(host, 'data-gallery-bg') ?? {};
  if (slides && !Array.isArray(slides)) throw new Error('the slides of data-gallery-bg are not a list');
  const seconds = toNumber(speed) ?? 0;
  return {
    slides: ((slides || []) as unknown[]).flatMap((slide) => (typeof slide === 'string' && webUrl(slide)) || []),
    seconds: seconds > 0 ? Math.max(seconds, SHORTEST_SECONDS) : DEFAULT_SECONDS,
    transition,
  };
}
