import { all } from '../../../core/helpers/dom';

const digitsOf = (number: string) => number.replace(/\D/g, '');

/** Call tracking: shows and dials `replacement` wherever the page has `original`, which is text and no pattern. */
export function replacePhoneNumber(original: string, replacement: string): void {
  if (!digitsOf(original) || !replacement) throw new Error('it needs the old number and the new one');
  const swap = (text: string) => text.split(original).join(replacement);

  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const text = walker.currentNode as Text;
    if (text.data.includes(original) && !text.parentElement?.matches('script,style')) text.data = swap(text.data);
  }

  // A link rarely spells its number as the text does, and must not go on dialling the old one.
  const swapNumber = (number: string) =>
    digitsOf(number.replace(/%[\da-f]{2}/gi, '')) === digitsOf(original) ? replacement : swap(number);
  for (const link of all('a[href^="tel:" i]')) {
    link.setAttribute('href', `tel:${swapNumber(link.getAttribute('href')?.slice('tel:'.length) ?? '')}`);
  }
  for (const button of all('.dmCall[phone]')) {
    button.setAttribute('phone', swapNumber(button.getAttribute('phone') ?? ''));
  }
}
