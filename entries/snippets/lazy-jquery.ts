// Inline in an optimised page, in place of jQuery's tag. It fetches jQuery for the first code that wants it.
import { JQUERY_LOADED, LOAD_JQUERY } from '../../adapters/platform/late-scripts';

const { dataset, nonce } = document.currentScript as HTMLScriptElement;
// A page swap changes the address.
const urls = (dataset.files as string).split(' ').map((url) => new URL(url, document.baseURI));
const NAMES = ['$', 'jQuery', 'jquery'];
let loading: Promise<void> | undefined;

function defineNames(descriptor: (name: string) => PropertyDescriptor) {
  for (const name of NAMES) Object.defineProperty(window, name, { configurable: true, ...descriptor(name) });
}

function run(codes: string[]) {
  if (!(LOAD_JQUERY in window)) return;
  for (const name of [LOAD_JQUERY, ...NAMES]) Reflect.deleteProperty(window, name);
  for (const text of codes) {
    document.head.appendChild(Object.assign(document.createElement('script'), { nonce, text })).remove();
    Object.assign(window.jQuery ?? {}, { migrateMute: true });
  }
  const { jQuery } = window;
  // As the page itself would have done, so that a second copy cannot displace the one that has the plug-ins.
  if ('locked' in dataset) defineNames(() => ({ get: () => jQuery, set() {} }));
  dispatchEvent(new Event(JQUERY_LOADED));
}

const fetchCode = (url: URL) => fetch(url).then((reply) => (reply.ok ? reply.text() : Promise.reject()));
const load = () =>
  (loading ??= Promise.all(urls.map(fetchCode)).then(run, () => {
    loading = undefined;
  }));

/** For a use that nothing foretold. To make the page wait is better than to break it. */
function fetchCodeAtOnce(url: URL) {
  const request = new XMLHttpRequest();
  request.open('GET', url, false);
  request.send();
  if (request.status !== 200) throw new Error(`Loading ${url} failed`);
  return request.responseText;
}

function loadAtOnce() {
  run(urls.map(fetchCodeAtOnce));
  return window;
}

defineNames((name) => ({
  get: () => Reflect.get(loadAtOnce(), name),
  set: (value) => Reflect.set(loadAtOnce(), name, value),
}));
Object.assign(window, { [LOAD_JQUERY]: load });
if ('forHandlers' in dataset) {
  for (const type of ['pointerover', 'focusin', 'keydown']) addEventListener(type, load, { capture: true, once: true });
}
