import { closestTo } from '../../../core/helpers/dom';
import { isUnhandledActivation } from '../../../core/helpers/keyboard';
import type { WidgetContext } from '../../../core/types';
import { drawerOf, TRIGGER } from './parts';

interface Switch {
  isOpen(): boolean;
  set(open: boolean, trigger: HTMLElement): void;
}

/**
 * Owners of exports often add a script of their own to the same hamburger. So what a press means is
 * decided before any other listener runs, and applied after all of them. Returns a function to call
 * on closing, which brings such a script back in step.
 */
export function listenToTriggers(drawer: HTMLElement, state: Switch, { scheduler, signal }: WidgetContext): () => void {
  const capturing = { capture: true, signal };
  let ownersOpening: { trigger: HTMLElement; classes: string[]; overflowBefore: string } | undefined;
  let isTellingOwner = false;

  const triggerOf = (event: Event) => {
    const trigger = closestTo(event, TRIGGER);
    return trigger && !isTellingOwner && drawerOf(trigger) === drawer ? trigger : undefined;
  };

  function onClick(event: Event) {
    const trigger = triggerOf(event);
    if (!trigger) return;
    event.preventDefault();
    const open = !state.isOpen();
    const classesBefore = [...drawer.classList];
    const overflowBefore = document.body.style.overflow;
    scheduler.frame(() => {
      const isOwners = (name: string) => !classesBefore.includes(name) && name !== 'layout-drawer_animate';
      if (open) ownersOpening = { trigger, overflowBefore, classes: [...drawer.classList].filter(isOwners) };
      return () => state.set(open, trigger);
    }, signal);
  }

  function onKey(event: KeyboardEvent) {
    const trigger = triggerOf(event);
    if (!trigger || !isUnhandledActivation(event)) return;
    event.preventDefault();
    if (!event.repeat) trigger.click();
  }

  function closeOwnersToo() {
    const owners = ownersOpening;
    ownersOpening = undefined;
    if (!owners) return;
    // Such a script often locks the page its own way, and has not heard of Escape. An important lock is a layer's.
    const { style } = document.body;
    if (!style.getPropertyPriority('overflow-y')) style.overflow = owners.overflowBefore;
    if (!owners.classes.some((name) => drawer.classList.contains(name))) return;
    isTellingOwner = true;
    owners.trigger.click();
    isTellingOwner = false;
  }

  document.addEventListener('click', onClick, capturing);
  document.addEventListener('keydown', onKey, capturing);
  return () => scheduler.frame(() => closeOwnersToo, signal);
}
