/**
 * Text that changes or goes while its parent stays. A browser's translation replaces text nodes, after which
 * React throws on removing one, and either renderer goes on writing to the one that has left the page.
 * Here each wording has an element of its own, so only whole elements come and go.
 */
export function Phrase({ children }: { children?: string | false }) {
  return children ? <span key={children}>{children}</span> : null;
}
