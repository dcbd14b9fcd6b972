// Inline in an optimised page. It brings back the whole style sheets once the page may need a rule that was left out.
import { FULL_SHEET, LOAD_FULL_SHEETS, ORIGINAL_SHEET } from '../../adapters/platform/late-sheets';
import { mayHoldName } from '../../adapters/platform/name-filter';

const { dataset, nonce } = document.currentScript as HTMLScriptElement;
// A page swap changes the address.
const base = document.baseURI;
// These are names that the filter mistakes for its own.
const seen = new Set(dataset.except?.split(' '));
let loading: Promise<unknown> | undefined;

/** Resolves with whether the sheet came. If it did not, the part stays. */
function replace(part: HTMLStyleElement) {
  const { id, media } = part;
  const read = (name: string) => new URL(part.getAttribute(name) as string, base).href;
  const link = Object.assign(
    document.createElement('link'),
    { rel: 'stylesheet', href: read(FULL_SHEET), nonce, media },
    id && { id },
  );
  link.setAttribute(ORIGINAL_SHEET, read(ORIGINAL_SHEET));
  part.after(link);
  return new Promise<boolean>((done) => {
    link.onload = () => done(true);
    link.onerror = () => done(false);
  }).then((hasCome) => {
    (hasCome ? part : link).remove();
    return hasCome;
  });
}

function load() {
  const parts = () => [...document.querySelectorAll<HTMLStyleElement>(`[${FULL_SHEET}]`)];
  return (loading ??= Promise.all(parts().map(replace)).then((outcomes) => {
    if (outcomes.every(Boolean)) observer.disconnect();
    // The next occasion tries again.
    else loading = undefined;
  }));
}

function check({ localName, id, classList }: Element) {
  for (const name of [localName, `#${id}`, ...[...classList].map((each) => `.${each}`)]) {
    if (!seen.has(name) && mayHoldName(dataset.names as string, name)) load();
    seen.add(name);
  }
}

const observer = new MutationObserver((changes) => {
  for (const { type, target, addedNodes } of changes) {
    if (type === 'attributes') check(target as Element);
    for (const node of addedNodes) if (node instanceof Element) [node, ...node.querySelectorAll('*')].forEach(check);
  }
});

addEventListener(
  'DOMContentLoaded',
  () => {
    document.querySelectorAll('*').forEach(check);
    observer.observe(document, { subtree: true, childList: true, attributeFilter: ['class', 'id'] });
  },
  true,
);
for (const type of ['click', 'keydown']) addEventListener(type, load, true);
Object.assign(window, { [LOAD_FULL_SHEETS]: load });
