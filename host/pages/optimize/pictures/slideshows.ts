// The rows whose background is a slideshow.
import { attribute, type Element } from '../../html/query';
import type { Draft } from '../draft';
import { readJson } from './read-json';

/** Empty where no slideshow will run. A single slide is the row's own background. */
export function slidesOf(row: Element, { settings }: Draft): string[] {
  const encoded = attribute(row, 'data-gallery-bg');
  const isOff =
    attribute(row, 'data-video-bg') !== undefined || settings.disabledWidgets?.includes('background-slideshow');
  if (!encoded || isOff) return [];
  const slides = [readJson(Buffer.from(encoded, 'base64').toString()).slides].flat();
  return slides.length > 1 ? slides.filter((slide) => typeof slide === 'string') : [];
}
