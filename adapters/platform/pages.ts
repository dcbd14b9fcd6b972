// How a page's content is asked for, and which parts of a page a swap reads.

/** With this query flag a platform answers with a page's content as JSON. */
const AJAX_FLAG = 'dm_ajaxCall';
/** With this one too, our host leaves out what a swap does not read. A static host ignores both. */
export const SWAP_FLAG = 'porchlight_swap';

/** The part of a page that a swap replaces. */
export const CONTENT = '.dmBody';
/** The page's title above the content. The server writes it for each page. */
export const INNER_BAR = '#innerBar';
/** The element whose classes say which page is shown. */
export const WRAPPER = '[dmtemplateid]';
export const SHEETS = 'style,link[rel=stylesheet],link[rel=preload][as=style]';
/** What the head says of one page. */
export const PAGE_DETAILS = 'meta[name=description],meta[name=robots],meta[property^="og:"],link[rel=canonical]';
export const SETS_PARAMETERS = /\bParameters\s*=/;

/** What a swap reads of a platform's reply, besides the styles and widget code that a popup has too. */
export interface PageFields {
  url_redirect?: string;
  cssLink?: string;
  isHomePage?: boolean;
  title?: string;
  alias?: string;
  parameters?: Record<string, unknown>;
}

export function contentUrl(address: string, isExported: boolean): string {
  const url = new URL(address);
  url.hash = '';
  url.searchParams.set(AJAX_FLAG, 'true');
  if (isExported) url.searchParams.set(SWAP_FLAG, 'true');
  return url.href;
}

/** The address to show for a reply, which differs from the one asked for after a redirect. */
export function addressOfReply(replyUrl: string, asked: string, isExported: boolean): string {
  if (replyUrl === contentUrl(asked, isExported)) return asked;
  const url = new URL(replyUrl);
  for (const flag of [AJAX_FLAG, SWAP_FLAG]) url.searchParams.delete(flag);
  url.hash = new URL(asked).hash;
  return url.href;
}
