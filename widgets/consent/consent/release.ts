// Lets through what the server held back.
import { pageNonce } from '../../../adapters/page/markup';
import { HELD, HELD_CODE, HELD_SRC, HELD_TYPE } from '../../../adapters/platform/held-back';
import { create } from '../../../core/helpers/create';
import { all, isRendered } from '../../../core/helpers/dom';
import type { WidgetContext } from '../../../core/types';
import { scriptFinished } from '../../shared/script-finished';

const HTML_WIDGET = '[data-element-type=html]';

function runScript(held: HTMLScriptElement): Promise<unknown> | undefined {
  if (!held.isConnected || !held.hasAttribute(HELD)) return;
  const script = create('script', {}, held.text);
  for (const { name, value } of held.attributes) {
    const ownName = name === HELD_SRC ? 'src' : name === HELD_TYPE ? 'type' : name;
    // The parser accepts names, such as a stray quote, that `setAttribute` refuses.
    if (name !== 'type' && name !== HELD && /^[a-z][\w:-]*$/.test(name)) script.setAttribute(ownName, value);
  }
  script.nonce = pageNonce();
  held.replaceWith(script);
  return scriptFinished(script);
}

async function runInOrder(scripts: HTMLScriptElement[]) {
  for (const script of scripts) await runScript(script);
}

function runHeldCode({ log }: WidgetContext) {
  for (const run of (window as { [HELD_CODE]?: (() => void)[] })[HELD_CODE]?.splice(0) ?? []) {
    try {
      run();
    } catch (error) {
      log.error('held-back code failed', error);
    }
  }
}

/** Pasted embed code runs as a whole. Trackers beside it, which have no name, still wait for consent. */
function embedOf(part: HTMLElement) {
  const widget = part.closest<HTMLElement>(HTML_WIDGET);
  const named = `[${HELD}]:not([${HELD}=""])`;
  const parts = widget ? all(named, widget) : all(`:scope>script${named}`, part.parentElement ?? part);
  const scripts = parts.filter((other) => other instanceof HTMLScriptElement);
  return { widget, scripts, frames: parts.filter((other) => !other.matches('script')) };
}

function releaseFrame(frame: HTMLElement) {
  if (!frame.hasAttribute(HELD)) return;
  frame.removeAttribute(HELD);
  frame.setAttribute(frame.matches('object') ? 'data' : 'src', frame.getAttribute(HELD_SRC) ?? '');
}

export function releaseOnConsent(runtime: WidgetContext): void {
  const { consent } = runtime;
  const started = new WeakSet<Element>();
  /** Frames with a placeholder, which hides them. */
  const offered = new WeakSet<Element>();
  let queue = consent.whenGranted(runtime.signal).then(() => runHeldCode(runtime));

  /** A frame's helper script goes with the frame, and so does a frame that only the script will show. */
  async function releaseEmbed({ widget, scripts, frames }: ReturnType<typeof embedOf>) {
    const fresh = scripts.filter((script) => !started.has(script));
    if (!fresh.length) return;
    for (const script of fresh) started.add(script);
    if (widget) window.porchlightGuard?.admit(widget);
    for (const frame of frames.filter((other) => !offered.has(other) && !isRendered(other))) releaseFrame(frame);
    await runInOrder(fresh);
  }

  async function release(element: HTMLElement, signal: AbortSignal) {
    const service = element.getAttribute(HELD);
    const embed = embedOf(element);
    const { widget, scripts, frames } = embed;
    if (!(element instanceof HTMLScriptElement)) {
      const offer = service && isRendered(element) ? { service, element } : undefined;
      if (offer) offered.add(element);
      await consent.whenGranted(signal, offer);
      releaseFrame(element);
      if (service && widget) await releaseEmbed(embed);
    } else if (!service) {
      queue = queue.then(() => runInOrder([element]));
    } else if (scripts[0] === element && !frames.some((frame) => offered.has(frame) || isRendered(frame))) {
      if (started.has(element)) return;
      await consent.whenGranted(signal, widget ? { service, element: widget } : undefined);
      await releaseEmbed(embed);
    }
  }

  // As a widget, it also meets what arrives later, such as a popup's content.
  runtime.defineWidget({
    name: 'consent',
    selector: `[${HELD}]`,
    when: 'ready',
    mount: (element, { signal }) => void release(element, signal),
  });
}
