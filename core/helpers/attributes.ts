// The builder's conventions for values in attributes.

/** An empty attribute and the string `null` both mean unset. */
export function readAttribute(element: Element, name: string): string | undefined {
  const value = element.getAttribute(name)?.trim();
  return value && value !== 'null' ? value : undefined;
}

/** Numbers often come as strings, inside JSON too. Anything else gives `undefined`; zero is a number. */
export function toNumber(value: unknown): number | undefined {
  const number = typeof value === 'string' && value.trim() ? Number(value) : value;
  return Number.isFinite(number) ? (number as number) : undefined;
}

/** Base64 of UTF-8 text. Throws if it is not base64. */
export function decodeBase64(encoded: string): string {
  return new TextDecoder().decode(Uint8Array.from(atob(encoded), (character) => character.charCodeAt(0)));
}

/** Throws an error that names the attribute when its value cannot be read. */
export function readBase64Json<T>(element: Element, name: string): T | undefined {
  const encoded = readAttribute(element, name);
  try {
    return encoded ? (JSON.parse(decodeBase64(encoded)) ?? undefined) : undefined;
  } catch {
    throw new Error(`${name} is not base64 of JSON`);
  }
}
