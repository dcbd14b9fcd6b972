// The few properties of an element that decide how large its picture is shown.
import type { Element } from '../../html/query';
import { holdsAt } from '../css/cascade';
import type { Draft } from '../draft';
import type { Size } from './codec';

export interface RestingStyle {
  /** As declared, and not inherited. */
  value(property: string): string | undefined;
  /** In pixels. Nothing for `auto`, a `calc()` and the like, or for a percentage of no `whole`. */
  length(property: string, whole?: number, value?: string): number | undefined;
  edges(property: 'margin' | 'padding', whole: number): [top: number, bottom: number];
}

export const LAYOUT_PROPERTIES = [
  ...['display', 'position', 'font-size', 'object-fit', 'aspect-ratio'],
  ...['flex', 'flex-grow', 'flex-direction', 'flex-wrap'],
  ...['width', 'height'].flatMap((name) => [name, `min-${name}`, `max-${name}`]),
  ...['margin', 'padding'].flatMap((name) => [name, `${name}-top`, `${name}-bottom`]),
];

export function restingStyle({ cascade }: Draft, element: Element, window: Size, fontSize: number): RestingStyle {
  const values = new Map<string, string>();
  for (const { property, value, pseudoElement, conditions } of cascade.declarationsOf(element, LAYOUT_PROPERTIES)) {
    if (pseudoElement || !conditions.every((condition) => holdsAt(condition, window.width))) continue;
    values.set(property, value);
    if (property !== 'margin' && property !== 'padding') continue;
    const [top = '', , bottom = top] = value.split(/\s+/);
    values.set(`${property}-top`, top).set(`${property}-bottom`, bottom);
  }

  function pixelsIn(value: string, whole: number): number {
    const [, choice, list] = /^(min|max|clamp)\(([^()]*)\)$/.exec(value) ?? [];
    if (list) {
      const sorted = list
        .split(',')
        .map((each) => pixelsIn(each.trim(), whole))
        .sort((a, b) => a - b);
      const chosen = sorted.at({ min: 0, clamp: 1, max: -1 }[choice as 'min']) ?? Number.NaN;
      return sorted.some(Number.isNaN) ? Number.NaN : chosen;
    }
    const [, number, unit = 'px'] = /^(-?[\d.]+)(px|%|r?em|vw|vh)?$/.exec(value) ?? [];
    const hundreds = { px: 100, '%': whole, em: fontSize * 100, rem: 1600, vw: window.width, vh: window.height };
    return (Number(number) * hundreds[unit as keyof typeof hundreds]) / 100;
  }

  function length(property: string, whole = Number.NaN, value = values.get(property)) {
    const pixels = pixelsIn(value ?? '', whole);
    return Number.isNaN(pixels) ? undefined : pixels;
  }

  return {
    value: (property) => values.get(property),
    length,
    edges: (property, whole) => [length(`${property}-top`, whole) ?? 0, length(`${property}-bottom`, whole) ?? 0],
  };
}
