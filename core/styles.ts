/** Adds each sheet once, ahead of the site's own so that the site wins a tie. */
export function createAddStyle(nonce = ''): (css: string) => void {
  const styles = new Set<string>();
  return (css) => {
    if (styles.has(css)) return;
    styles.add(css);
    document.head.prepend(Object.assign(document.createElement('style'), { textContent: css, nonce }));
  };
}
