import { all } from '../../../core/helpers/dom';
import { scopedAttribute, scopedClass } from '../../../core/helpers/scope';
import { type Field, isCheckable, uniqueId } from './fields';

/** Published labels point at a field's name, or at an id that a popup repeats, and some are hidden or missing. */
export function connectLabels({ wrapper, caption, label, controls, isRequired }: Field, signal: AbortSignal): void {
  const set = (element: Element, name: string, value: string) => scopedAttribute(element, signal, name, value);
  const [first] = controls;

  for (const control of controls) {
    if (control.type === 'hidden') continue;
    const labels = all<HTMLLabelElement>('label', wrapper).filter((candidate) =>
      candidate === caption ? !isCheckable(control) && control === first : candidate.htmlFor === control.id,
    );
    if (document.getElementById(control.id) !== control) set(control, 'id', uniqueId());
    for (const own of labels) set(own, 'for', control.id);

    if (!isCheckable(control)) {
      if (label && (!caption?.textContent?.trim() || caption.matches('[hide=true]'))) set(control, 'aria-label', label);
      if (isRequired) set(control, 'aria-required', 'true');
      continue;
    }
    set(control, 'aria-label', control.closest('div')?.textContent?.trim() || control.value);
    // Sites draw their own box and take the real one away, from the keyboard too.
    if (getComputedStyle(control).display === 'none') scopedClass(control, signal, 'porchlight-unseen');
  }

  if (!isCheckable(first)) return;
  set(wrapper, 'role', first.type === 'radio' ? 'radiogroup' : 'group');
  if (label) set(wrapper, 'aria-label', label);
}
