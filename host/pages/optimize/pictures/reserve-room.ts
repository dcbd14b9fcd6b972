// Has an `img` take its room before it loads, in a way that leaves its final box as it was.
import { ROOM } from '../../../../adapters/platform/lighter-pictures';
import { attribute, type Element } from '../../html/query';
import type { Applied } from '../css/cascade';
import type { Draft } from '../draft';
import { canRunSnippet } from '../policy';
import type { Size } from './codec';
import { LAYOUT_PROPERTIES } from './resting-style';

export const hasDimensions = (image: Element) =>
  ['width', 'height'].every((name) => /^[\d.]+(px)?$/.test(attribute(image, name) ?? ''));

/** Attributes that were typed by hand may give another shape, which the picture's own replaces when it loads. */
function hasTrueShape(image: Element, { width, height }: Size): boolean {
  const [givenWidth = 0, givenHeight = 0] = ['width', 'height'].map((name) =>
    Number.parseFloat(`${attribute(image, name)}`),
  );
  return hasDimensions(image) && Math.abs((givenWidth * height) / width - givenHeight) < 1;
}

/** The attributes count as a width and a height wherever CSS gives none. */
function areDimensionsHarmless(image: Element, declared: Applied[], { cascade }: Draft): boolean {
  const isAlwaysGiven = (name: string) => declared.some((each) => each.property === name && !each.conditions.length);
  if (['width', 'height'].some((name) => attribute(image, name) !== undefined)) return false;
  if (isAlwaysGiven('width') && isAlwaysGiven('height')) return true;
  const mayBeStretched = cascade
    .declarationsOf(image.parentNode as Element, LAYOUT_PROPERTIES)
    .some(({ property, value }) => property === 'display' && /flex|grid/.test(value));
  const limiting = declared.filter(({ property }) => /width|height|aspect/.test(property));
  const keepsShape = ({ property, value }: Applied) => /width/.test(property) || value === 'auto';
  return !mayBeStretched && (!limiting.length || (isAlwaysGiven('height') && limiting.every(keepsShape)));
}

export function reserveRoom(images: Map<Element, Size>, draft: Draft): void {
  const ratios = new Map<Element | undefined, string>();
  for (const [image, { width, height }] of images) {
    const declared = draft.cascade.declarationsOf(image, LAYOUT_PROPERTIES).filter((each) => !each.pseudoElement);
    // The cascade knows no rule from another host or for a later state, so the snippet must take them away again.
    if (canRunSnippet(draft) && areDimensionsHarmless(image, declared, draft)) {
      draft.setAttribute(image, ROOM, `${width} ${height}`);
      draft.setAttribute(image, 'width', `${width}`);
      draft.setAttribute(image, 'height', `${height}`);
    } else if (
      !hasTrueShape(image, { width, height }) &&
      !declared.some(({ property }) => property === 'aspect-ratio')
    ) {
      ratios.set(image, `auto ${width}/${height}`);
    }
  }
  if (!draft.permits.style) return;
  draft.rewrites.push(async ({ declarations }, element) => {
    const value = ratios.get(element);
    return value ? [...declarations, { property: 'aspect-ratio', value }] : undefined;
  });
}
