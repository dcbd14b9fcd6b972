// Puts text from collections and feeds into markup, where it has to stay text.

export const escapeText = (text: string) => text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

/** For a value inside a `style` attribute: it can be a colour, a length or part of a URL, and can end nothing. */
export const escapeCss = (text: string) =>
  text.replace(/[\\"'();{}\n\r\f]/g, (character) => `\\${character.charCodeAt(0).toString(16)} `);

/** True for relative, web, mail and phone addresses. */
export function isSafeAddress(address: string): boolean {
  try {
    return /^(https?|mailto|tel|sms):$/.test(new URL(address, 'https://site.invalid').protocol);
  } catch {
    return false;
  }
}
