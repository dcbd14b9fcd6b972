/** What a content security policy asks of the scripts and styles that we add. */
export function pageNonce(): string {
  return document.querySelector<HTMLScriptElement>('script[nonce]')?.nonce ?? '';
}

/**
 * Parses HTML from the site's own server. Its scripts run when the fragment is put in the page,
 * which they would not through `innerHTML`. Never pass a visitor's or a third party's text.
 */
export function parseSiteMarkup(html: string): DocumentFragment {
  const fragment = document.createRange().createContextualFragment(html);
  for (const tag of fragment.querySelectorAll<HTMLElement>('script,style,link')) tag.nonce = pageNonce();
  return fragment;
}
