// Lets through what the server held back.
import { pageNonce } from '../../../adapters/page/markup';
import { HELD, HELD_CODE, HELD_SRC, HELD_TYPE } from '../../../adapters/platform/held-back';
import { create } from '../../../core/helpers/create';
import { all, isRendered } from '../../../core/helpers/dom';
import type { WidgetContext } from '../../../core/types';
import { scriptFinished } from '../../shared/script-finished';

const HTML_WIDGET = '[data-element-type=html]';

function runScript(held: HTMLScriptElement): Promise<unknown> | undefined {
  if (!held.isConnected) return;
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

/** Pasted embed code has one placeholder, and runs as a whole. Trackers beside it still wait for consent. */
function embedScripts(first: Element): HTMLScriptElement[] {
  const siblings = all<HTMLScriptElement>(`:scope>script[${HELD}]`, first.parentElement ?? first);
  return siblings.filter((script) => script.getAttribute(HELD));
}

export function releaseOnConsent(runtime: WidgetContext): void {
  const { consent } = runtime;
  const started = new WeakSet<Element>();
  let queue = consent.whenGranted(runtime.signal).then(() => runHeldCode(runtime));

  async function release(element: HTMLElement, signal: AbortSignal) {
    const service = element.getAttribute(HELD);
    if (!(element instanceof HTMLScriptElement)) {
      await consent.whenGranted(signal, service && isRendered(element) ? { service, element } : undefined);
      element.removeAttribute(HELD);
      element.setAttribute('src', element.getAttribute(HELD_SRC) ?? '');
    } else if (!service) {
      queue = queue.then(() => runInOrder([element]));
    } else {
      const scripts = embedScripts(element);
      if (scripts[0] !== element || started.has(element)) return;
      for (const script of scripts) started.add(script);
      const widget = element.closest<HTMLElement>(HTML_WIDGET);
      await consent.whenGranted(signal, widget ? { service, element: widget } : undefined);
      await runInOrder(scripts);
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
