/** Sites give their font to their paragraphs and not to the page, so a bar would inherit the browser's serif. */
export function fontOfText(container: HTMLElement): string {
  const text = document.querySelector('.dmBody :is(.dmNewParagraph,p)') ?? document.querySelector('.dmContent');
  const inherited = getComputedStyle(container).fontFamily;
  const isBrowsers = inherited === getComputedStyle(document.documentElement).fontFamily;
  const font = isBrowsers && text ? getComputedStyle(text).fontFamily : inherited;
  // The web font may be slow, blocked or waiting for consent.
  return /^("?Times( New Roman)?"?|serif|-webkit-standard)$/.test(font) && isBrowsers
    ? 'sans-serif'
    : `${font},sans-serif`;
}
