import { loadFullSheets } from '../../../adapters/page/full-sheets';
import { readPageContent, releaseParsedPage } from '../../../adapters/page/page-content';
import { applyStyles, applyWidgetCode } from '../../../adapters/page/page-resources';
import { fetchPopup, type NamedPopup } from '../../../adapters/platform/popups';
import { create } from '../../../core/helpers/create';
import { onAbort } from '../../../core/helpers/scope';
import { webUrl } from '../../../core/helpers/urls';
import type { WidgetContext } from '../../../core/types';
import { leaveFor } from '../../shared/history-entry';
import { insertMarkup } from '../../shared/insert-markup';
import { borrow } from './borrow';
import type { PopupOptions } from './options';

declare global {
  interface Window {
    popups?: NamedPopup[];
  }
}

/** Puts what has been loaded into the dialog's scrolling part. */
export type Fill = (slot: HTMLElement, dialog: HTMLElement) => void;

export const findPopup = (name: string | undefined) => window.popups?.find((popup) => popup.name === name);

/** An export puts its start-up file inside the content of every page, and that file cannot run twice. */
const hasRunHere = ({ src }: HTMLScriptElement) =>
  src.startsWith(`${location.origin}/`) && [...document.scripts].some((script) => script.src === src);

async function loadPage(url: string, { name, opener }: PopupOptions, runtime: WidgetContext): Promise<Fill> {
  const { signal } = runtime;
  const [reply] = await Promise.all([fetchPopup(url, runtime), loadFullSheets()]);
  const content = readPageContent(reply);
  onAbort(signal, () => releaseParsedPage(content.document));
  const { body } = content.document;
  // Static hosts answer for a missing page with their home page.
  if (name && name !== 'home' && body.dataset.pageAlias === 'home') throw new Error('the home page came instead');
  const main = body.querySelector('#dm_content') ?? body;
  const rows = main.querySelector('.dmRespRowsWrapper') ?? main;
  if (!rows.innerHTML.trim()) throw new Error('it has no content');
  // An owner has put a whole page of their own where the popup was. Its styles and scripts need a document to themselves.
  const href = rows === body && body.querySelector('nav') && opener?.getAttribute('href');
  const ownPage = href && webUrl(href);
  if (ownPage && !signal.aborted) {
    runtime.close('popup');
    leaveFor(ownPage);
    return () => {};
  }

  // Its content may link to popups that this page does not list.
  const listed = Array.isArray(content.fields.popups) ? (content.fields.popups as NamedPopup[]) : [];
  window.popups = [...(window.popups ?? []), ...listed.filter((popup) => !findPopup(popup.name))];
  await applyStyles(content, signal, '#dmPopup');
  return (slot, dialog) => {
    applyWidgetCode(content, signal);
    if (main.matches('.hasBackgroundOverlay')) dialog.classList.add('hasBackgroundOverlay');
    insertMarkup(rows === main ? rows.innerHTML : rows.outerHTML, (markup) => slot.append(markup), signal, hasRunHere);
  };
}

function frameApp(address: string, title: string | undefined, { consent, signal }: WidgetContext): Fill {
  const src = webUrl(address);
  if (!src) throw new Error('its address is not a web address');
  const { origin, hostname } = new URL(src);
  return async (slot) => {
    if (origin !== location.origin) await consent.whenGranted(signal, { service: hostname, element: slot });
    slot.append(create('iframe', { src, title: title ?? hostname }));
  };
}

/** Throws when there is nothing to show. */
export function loadContent(options: PopupOptions, runtime: WidgetContext): Fill | Promise<Fill> {
  const { content, externalApp, url } = options;
  if (externalApp) return frameApp(externalApp, options.title, runtime);
  if (url) return loadPage(url, options, runtime);
  const element = typeof content === 'string' ? document.querySelector(content) : content;
  if (!element) throw new Error('the element to show is missing');
  return (slot) => slot.append(borrow(element, runtime.signal));
}
