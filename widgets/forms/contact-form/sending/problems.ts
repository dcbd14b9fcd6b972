import { create } from '../../../../core/helpers/create';
import { all } from '../../../../core/helpers/dom';
import { childController, onAbort, scopedAttribute, scopedClass } from '../../../../core/helpers/scope';
import { uniqueId } from '../fields';

export interface Problems {
  /** Words under a field, tied to its controls, until the field is edited. */
  show(wrapper: HTMLElement, message: string): void;
  clear(wrapper: HTMLElement): void;
}

const CONTROLS = 'input:not([type=hidden]),textarea,select';
const GROUP = '.checkboxwrapper,.radiowrapper,.optinwrapper,.filewrapper';

// In a component's form a field may have nothing around it but its label, or nothing at all.
const controlsOf = (wrapper: HTMLElement, selector: string) =>
  wrapper.matches(selector) ? [wrapper] : all(selector, wrapper);

/** Puts words under a field. Inside a label they would become part of its name. */
export const addNote = (wrapper: HTMLElement, note: HTMLElement) =>
  wrapper[wrapper.matches(`label,${CONTROLS}`) ? 'after' : 'append'](note);

export function createProblems(signal: AbortSignal): Problems {
  const shown = new WeakMap<HTMLElement, AbortController>();
  const clear = (wrapper: HTMLElement) => shown.get(wrapper)?.abort();

  function show(wrapper: HTMLElement, message: string) {
    clear(wrapper);
    const showing = childController(signal);
    const life = showing.signal;
    shown.set(wrapper, showing);

    const words = create('div', { class: 'porchlight-form-problem', id: uniqueId(), role: 'alert' }, message);
    addNote(wrapper, words);
    onAbort(life, () => words.remove());

    const controls = controlsOf(wrapper, CONTROLS);
    scopedClass(
      wrapper.querySelector(GROUP) ?? wrapper.querySelector(`:scope>:is(${CONTROLS})`) ?? wrapper,
      life,
      'inputError',
    );
    for (const control of controls) {
      const described = `${control.getAttribute('aria-describedby') ?? ''} ${words.id}`.trim();
      scopedAttribute(control, life, 'aria-invalid', 'true');
      scopedAttribute(control, life, 'aria-describedby', described);
    }
    // A text field also fires `change` when focus leaves it, which may be long after the edit.
    const onEdit = ({ type, isTrusted }: Event) => (type === 'input' || !isTrusted) && showing.abort();
    for (const type of ['input', 'change']) wrapper.addEventListener(type, onEdit, { signal: life });
  }

  return { show, clear };
}

export function bringToAttention(wrapper: HTMLElement): void {
  controlsOf(wrapper, `${CONTROLS},button,iframe`)[0]?.focus({ preventScroll: true });
  // The middle of the screen is clear of sticky headers and bars.
  wrapper.scrollIntoView({ block: 'center' });
}
