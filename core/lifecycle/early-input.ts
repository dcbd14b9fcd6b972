import { closestTo } from '../helpers/dom';
import { isUnhandledActivation } from '../helpers/keyboard';
import type { WidgetInstance } from '../types';
import type { Widgets } from './widgets';

const hasYetToMount = ({ status }: WidgetInstance) => status !== 'mounted' && status !== 'failed';

function replay(event: Event, target: Element) {
  if (event.type !== 'submit') {
    target.dispatchEvent(new (event.constructor as typeof Event)(event.type, event));
  } else if (target.dispatchEvent(new Event('submit', event))) {
    // The builder's forms have a control named `submit`, which hides the method.
    HTMLFormElement.prototype.submit.call(target);
  }
}

/**
 * Any input inside a widget starts it. Input on one of its `controls` is also held back, and played
 * again once the widget has mounted or failed, so that a link or a form still does its native job.
 * `beforeRuntime` is a click that the head snippet saw before this script ran.
 */
export function honourEarlyInput(widgets: Widgets, beforeRuntime?: Event): void {
  const held = new Set<Element>();
  let isReplaying = false;

  function onInput(event: Event) {
    if (isReplaying) return;
    const target = event.target as Element;
    const awaited: Promise<void>[] = [];
    let pressed = target;

    for (const entry of widgets.entries) {
      const root = closestTo(event, entry.selector);
      const control = entry.controls && closestTo(event, entry.controls);
      if (!root && !control) continue;
      // A control may lie outside its widget, as a hamburger lies outside its drawer.
      const starts = widgets
        .find(entry, root ?? document)
        .filter(hasYetToMount)
        .map((instance) => instance.start());
      // A form is a control for its submit alone: typing and ticking inside it never wait.
      if (!control || control.matches('form') !== (event.type === 'submit')) continue;
      awaited.push(...starts);
      pressed = control;
    }

    if (!awaited.length || (event.type === 'keydown' && !isUnhandledActivation(event as KeyboardEvent))) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    // An impatient second tap must not undo the first.
    if (held.has(pressed)) return;
    held.add(pressed);
    Promise.all(awaited).then(() => {
      held.delete(pressed);
      isReplaying = true;
      replay(event, target);
      isReplaying = false;
    });
  }

  for (const type of ['click', 'keydown', 'submit']) addEventListener(type, onInput, true);
  // A link has already done its native job.
  if (beforeRuntime && !closestTo(beforeRuntime, 'a[href]')) onInput(beforeRuntime);
}
