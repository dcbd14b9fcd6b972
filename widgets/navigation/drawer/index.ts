import { isRendered, siteContainer } from '../../../core/helpers/dom';
import { presentAsButton } from '../../../core/helpers/keyboard';
import { childController, onAbort, scopedAttribute, scopedClass } from '../../../core/helpers/scope';
import type { WidgetContext } from '../../../core/types';
import { nameIfBlank } from '../shared/disclosure';
import { whenSettled } from '../shared/settled';
import css from './drawer.css?text';
import { watchOnScreen } from './on-screen';
import { showDrawer } from './open';
import { triggersOf } from './parts';
import { slideThen } from './slide';
import { listenToTriggers } from './triggers';

/** A button with nothing to draw is no higher than its own border and padding. */
const EMPTY_BUTTON_HEIGHT = 12;
const isUndrawn = (trigger: HTMLElement) =>
  isRendered(trigger) && trigger.offsetHeight < EMPTY_BUTTON_HEIGHT && !!trigger.querySelector('.hamburger__slice');

export default async function mount(drawer: HTMLElement, runtime: WidgetContext): Promise<void> {
  const { signal } = runtime;
  const layers = await runtime.load('layers');
  if (signal.aborted) return;
  const menuLabel = runtime.text('drawer.label', 'Menu');
  let opening: AbortController | undefined;
  let closed = childController(signal);

  // A closed drawer is only moved off screen, where its links would still take the focus.
  function setReachable(isReachable: boolean) {
    layers.setInert(drawer, !isReachable);
    drawer.setAttribute('aria-hidden', `${!isReachable}`);
    if (!('inert' in HTMLElement.prototype)) drawer.style.visibility = isReachable ? '' : 'hidden';
  }

  function reflect(open: boolean) {
    drawer.toggleAttribute('open', open);
    setReachable(open);
    for (const trigger of triggersOf(drawer)) {
      presentAsButton(trigger);
      trigger.setAttribute('aria-expanded', `${open}`);
      if (drawer.id) trigger.setAttribute('aria-controls', drawer.id);
      nameIfBlank(trigger, menuLabel);
    }
  }

  function announce(open: boolean) {
    reflect(open);
    drawer.dispatchEvent(new CustomEvent('drawer-toggled', { bubbles: true, detail: { open } }));
  }

  function setOpen(open: boolean, opener?: HTMLElement) {
    if (open === !!opening) return reflect(open);
    if (open) {
      closed.abort();
      const whileOpen = (opening = childController(signal)).signal;
      slideThen(drawer, whileOpen, () => {
        opener ??= triggersOf(drawer).find(isRendered);
        showDrawer({ drawer, opener, signal: whileOpen, close: () => setOpen(false) }, runtime, layers);
        announce(true);
      });
    } else {
      opening?.abort();
      opening = undefined;
      afterClosing();
      announce(false);
      const whileClosed = (closed = childController(signal)).signal;
      // Not while it slides away, which would pass for an owner's showing it.
      whenSettled(drawer, () => void watchOnScreen(drawer, setReachable, whileClosed), {
        ...runtime,
        signal: whileClosed,
      });
    }
  }

  runtime.addStyle(css);
  const container = siteContainer(drawer);
  // A saved copy of a page may have been saved with its drawer open.
  container.classList.remove('layout-drawer_open');
  container.classList.add('runtime-module-container');
  if (!drawer.hasAttribute('role')) scopedAttribute(drawer, signal, 'role', 'dialog');
  if (!drawer.matches('[aria-label],[aria-labelledby]')) scopedAttribute(drawer, signal, 'aria-label', menuLabel);
  reflect(false);
  // Without the site's style sheet ours still puts the links away, so there has to be a button that brings them back.
  runtime.scheduler.idle(() => {
    const undrawn = triggersOf(drawer).find(isUndrawn);
    if (undrawn) scopedClass(undrawn, signal, 'porchlight-hamburger');
  }, signal);

  const afterClosing = listenToTriggers(drawer, { isOpen: () => !!opening, set: setOpen }, runtime);
  const openAttribute = new MutationObserver(() => setOpen(drawer.hasAttribute('open')));
  openAttribute.observe(drawer, { attributeFilter: ['open'] });
  // An owner's script may bring the drawer on screen by means that we cannot see. Its links must work then.
  watchOnScreen(drawer, setReachable, closed.signal);
  onAbort(signal, () => {
    openAttribute.disconnect();
    reflect(false);
  });
}
