/** The absolute form of a web address from outside our code, or nothing for any other scheme, such as `javascript:`. */
export function webUrl(address: unknown): string | undefined {
  try {
    const { href, protocol } = new URL(address as string, document.baseURI);
    return address && /^https?:$/.test(protocol) ? href : undefined;
  } catch {
    return undefined;
  }
}
