const SPACES = /[ \t\r\n\f]+/g;

/** Plain text with a sentence to a line was typed so. A program that wraps source indents it, and breaks anywhere. */
function isTypedInLines(text: Text): boolean {
  return (
    !!text.parentElement?.matches('.caption-text') &&
    text.parentElement.childNodes.length === 1 &&
    !/[^.!?:\n]\n|\n[ \t]/.test(text.data.trim())
  );
}

function isSwitchedOff(element: Element): boolean {
  const { display, visibility } = getComputedStyle(element);
  if (display === 'none') return true;
  // A whole caption may be invisible until it is pointed at. Only a part that is invisible by itself is off.
  if (visibility === 'visible' || element.matches('.caption-container,.caption-inner')) return false;
  return getComputedStyle(element.parentElement as Element).visibility === 'visible';
}

// `innerText` would do this, but not for the tiles behind "View more", which are not drawn.
function wordsOf(node: Node): string {
  if (node instanceof Text) {
    const keepsLines = /^(pre|break)/.test(getComputedStyle(node.parentElement as Element).whiteSpace);
    return keepsLines || isTypedInLines(node) ? node.data : node.data.replace(SPACES, ' ');
  }
  if (!(node instanceof Element) || isSwitchedOff(node)) return '';
  if (node.matches('br')) return '\n';
  const words = [...node.childNodes].map(wordsOf).join('');
  return /^(inline|contents)/.test(getComputedStyle(node).display) ? words : `\n${words}\n`;
}

/** A part of a tile's caption as the site's styles show it. The editor leaves sample text in those that are off. */
export function captionText(tile: Element, selector: string): string | undefined {
  const part = tile.querySelector(`.caption-container ${selector}`);
  if (!part?.textContent?.trim()) return;
  for (let box = part.parentElement; box && box !== tile; box = box.parentElement) if (isSwitchedOff(box)) return;
  const lines = wordsOf(part)
    .split('\n')
    .map((line) => line.replace(SPACES, ' ').trim());
  return lines.filter(Boolean).join('\n');
}
