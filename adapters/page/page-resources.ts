// The styles and code that another page's content needs, for as long as it is shown.
import { create } from '../../core/helpers/create';
import { onAbort, scopedTimeout } from '../../core/helpers/scope';
import { confineRules } from './confine-rules';
import { pageNonce } from './markup';
import type { PageContent } from './page-content';

/** A sheet that takes longer applies when it comes. */
const SHEET_PATIENCE_MS = 5000;
const REGISTRIES = ['customWidgetsFunctions', 'customWidgetsStrings'] as const;

type Registries = Partial<Record<(typeof REGISTRIES)[number], Record<string, unknown>>>;

/** Resolves when the styles apply. With `within`, a selector, they reach only that element and what is in it. */
export async function applyStyles({ styles }: PageContent, signal: AbortSignal, within?: string): Promise<void> {
  const loads = styles.map(
    (style) =>
      new Promise<void>((resolve) => {
        const element =
          'css' in style ? create('style', {}, style.css) : create('link', { rel: 'stylesheet', href: style.href });
        const switchOn = () => {
          try {
            if (within && element.sheet) confineRules(element.sheet.cssRules, within);
          } catch {
            // The rules of a sheet from another origin cannot be read, so they apply as they are.
          }
          element.removeAttribute('media');
          resolve();
        };
        element.nonce = pageNonce();
        // Ahead of these the page's own would win a tie: exports link theirs from inside the body.
        document.body.append(element);
        onAbort(signal, () => element.remove());
        if ('css' in style) return switchOn();
        element.media = 'not all';
        for (const type of ['load', 'error']) element.addEventListener(type, switchOn, { once: true });
        scopedTimeout(resolve, SHEET_PATIENCE_MS, signal);
        onAbort(signal, resolve);
      }),
  );
  await Promise.all(loads);
}

/** Registers the content's custom widgets beside the page's own. */
export function applyWidgetCode({ widgetCode, widgetStrings }: PageContent, signal: AbortSignal): void {
  const page = window as Registries;
  const before = REGISTRIES.map((name) => [name, page[name]] as const);
  // The code may start by emptying a registry, so it gets new ones.
  page.customWidgetsFunctions = {};
  page.customWidgetsStrings = { ...widgetStrings };
  for (const code of widgetCode) {
    const script = create('script', { nonce: pageNonce() }, code);
    document.head.append(script);
    script.remove();
  }
  for (const [name, own = {}] of before) {
    const added = Object.entries(page[name] ?? {}).filter(([key]) => !(key in own));
    page[name] = Object.assign(own, Object.fromEntries(added));
    onAbort(signal, () => {
      for (const [key] of added) delete own[key];
    });
  }
}
