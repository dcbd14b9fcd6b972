import { addressOfSheet, originalAddressOf } from '../../../adapters/page/full-sheets';
import { pageNonce } from '../../../adapters/page/markup';
import { ORIGINAL_SHEET } from '../../../adapters/platform/late-sheets';
import { CONTENT, SHEETS } from '../../../adapters/platform/pages';
import { create } from '../../../core/helpers/create';
import { all } from '../../../core/helpers/dom';
import { onAbort, scopedTimeout } from '../../../core/helpers/scope';

export type Sheet = ({ css: string } | { href: string; original?: string }) & { media?: string };

/** Where a platform's page keeps the styles that are its alone. */
const SLOTS =
  '#homeCssLink,#pagestyle,#pagestyleDevice,#customWidgetStyle,#pageAdditionalWidgetsCss,#pageFontSizeStyle';
/** A sheet that takes longer applies when it comes. */
const PATIENCE_MS = 5000;

/** A link's relative address meant what it did when the link was first seen. */
const keys = new WeakMap<Element, string>();

export const keyOf = (sheet: Sheet) => ('css' in sheet ? sheet.css : (sheet.original ?? sheet.href));

export function describeSheet(element: Element, base: string): Sheet {
  const href = addressOfSheet(element);
  // Pages switch a deferred sheet on from its `onload`.
  const media = (!element.hasAttribute('onload') && element.getAttribute('media')) || undefined;
  if (!href) return { css: element.innerHTML, media };
  return { href: new URL(href, base).href, original: new URL(originalAddressOf(element) ?? href, base).href, media };
}

/** The sheets that outlast the page's content, each with its key. Call it before the address changes. */
export function presentSheets(): [key: string, element: HTMLElement][] {
  return all(SHEETS)
    .filter((element) => !element.closest(`${CONTENT},[data-porchlight-pending]`))
    .map((element) => {
      if (!keys.has(element)) keys.set(element, keyOf(describeSheet(element, document.baseURI)));
      return [keys.get(element) as string, element];
    });
}

/**
 * Loads the next page's sheets without applying them, each in its place in the cascade. Resolves with a function
 * that applies them and removes those of the page before. Sheets that scripts have added are left alone.
 * If `signal` aborts before that, nothing changes.
 */
export async function prepareStyles(next: Sheet[], before: Set<string>, signal: AbortSignal): Promise<() => void> {
  const wanted = new Set(next.map(keyOf));
  const present = presentSheets();
  const leaving = present.flatMap(([key, element]) =>
    !wanted.has(key) && (before.has(key) || element.matches(SLOTS)) ? element : [],
  );
  const kept = new Map(present);
  const added = new Map<HTMLElement, Sheet>();
  const loads: Promise<unknown>[] = [];
  let previous: Element | undefined;

  for (const sheet of next) {
    let element = kept.get(keyOf(sheet));
    if (!element) {
      const pending = { media: 'not all', 'data-porchlight-pending': '' };
      const made =
        'css' in sheet
          ? create('style', pending, sheet.css)
          : create('link', { ...pending, rel: 'stylesheet', href: sheet.href });
      made.nonce = pageNonce();
      if ('href' in sheet) made.setAttribute(ORIGINAL_SHEET, keyOf(sheet));
      if ('href' in sheet) loads.push(new Promise((resolve) => (made.onload = made.onerror = resolve)));
      if (previous) previous.after(made);
      else if (leaving[0]) leaving[0].before(made);
      else document.head.append(made);
      added.set(made, sheet);
      kept.set(keyOf(sheet), (element = made));
    }
    previous = element;
  }

  onAbort(signal, () => {
    for (const element of added.keys()) element.remove();
  });
  await new Promise<unknown>((resolve) => {
    Promise.all(loads).then(resolve);
    if (loads.length) scopedTimeout(() => resolve(undefined), PATIENCE_MS, signal);
  });

  return () => {
    for (const [element, { media = 'all' }] of added) {
      element.setAttribute('media', media);
      element.removeAttribute('data-porchlight-pending');
    }
    added.clear();
    for (const element of leaving) element.remove();
  };
}
