import { parseSiteMarkup } from '../../../adapters/page/markup';
import {
  type DataQuery,
  EXTENSION_REFRESH_PATH,
  NO_CHANGE,
  WIDGET_REFRESH_PATH,
} from '../../../adapters/platform/refresh';
import { childController, scopedAttribute, scopedStyle } from '../../../core/helpers/scope';
import type { Runtime } from '../../../core/types';
import { moveFocusTo, notice, removeNoticeAfter } from '../shared/notices';
import { siteAliasOf } from '../shared/requests';

/** Puts the new markup in the page, and returns the widget as it now is. */
type Redraw = () => HTMLElement;

interface RefreshOptions {
  dataQuery?: DataQuery;
  /** Makes it an extension's refresh, which takes no query. */
  extId?: string;
  /** Runs once the new markup is in the page, before its widgets start. */
  onDrawn?(widget: HTMLElement): void;
}

const WHOLE_PAGE = /^\s*(<!--.*?-->\s*)*<(!doctype|html)\b/is;

/** Resolves with the new widget. Resolves with nothing if it stays as it is, or a newer refresh has taken over. */
export type Refresh = (widget: HTMLElement, options?: RefreshOptions) => Promise<HTMLElement | undefined>;

export function createRefresh(runtime: Runtime): Refresh {
  const pending = new WeakMap<Element, AbortController>();

  async function prepare(widget: HTMLElement, { dataQuery, extId }: RefreshOptions, signal: AbortSignal) {
    if (runtime.settings.staticHost) return (await runtime.load('static-copy')).prepareRedraw(widget, dataQuery);
    const body = new URLSearchParams({
      siteAlias: siteAliasOf(runtime),
      pageAlias: runtime.$page.get().alias,
      ...(extId !== undefined && { extId }),
      elementId: widget.id,
      dm_device: runtime.$device.get(),
      ...(dataQuery && { dataQuery: JSON.stringify(dataQuery) }),
    });
    const path = extId === undefined ? WIDGET_REFRESH_PATH : EXTENSION_REFRESH_PATH;
    const { text } = await runtime.request(path, { method: 'post', body, signal, throwError: true });
    if ((text.trim() || NO_CHANGE) === NO_CHANGE) return undefined;

    const markup = WHOLE_PAGE.test(text) ? undefined : parseSiteMarkup(text);
    const roots = [...(markup?.children ?? [])] as HTMLElement[];
    const next = roots.find(({ id }) => id === widget.id) ?? roots.find((root) => !root.matches('script,style,link'));
    if (!markup || !next) throw new Error('The reply is not a widget');
    return () => {
      widget.replaceWith(markup);
      return next;
    };
  }

  async function apply(widget: HTMLElement, redraw: Redraw, { onDrawn }: RefreshOptions) {
    const hadFocus = widget.contains(document.activeElement);
    runtime.unmount(widget);
    const next = redraw();
    if (hadFocus) moveFocusTo(next, { preventScroll: true });
    onDrawn?.(next);
    await runtime.mount(next);
    return next;
  }

  return async (widget, options = {}) => {
    pending.get(widget)?.abort();
    const attempt = new AbortController();
    pending.set(widget, attempt);
    const waiting = childController(attempt.signal);
    scopedAttribute(widget, waiting.signal, 'aria-busy', 'true');
    scopedStyle(widget, waiting.signal, 'opacity', '.6');

    const outcome = await prepare(widget, options, attempt.signal).catch((error: Error) => error);
    waiting.abort();
    if (attempt.signal.aborted || !widget.isConnected) return undefined;
    removeNoticeAfter(widget);
    if (typeof outcome === 'function') return apply(widget, outcome, options);
    if (outcome) {
      runtime.log.warn(`could not refresh the widget ${widget.id}`, outcome);
      widget.after(
        notice(runtime.text('collection.failed', 'The list could not be updated. Please try again.'), 'alert'),
      );
    }
    return undefined;
  };
}
