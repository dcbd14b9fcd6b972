// The fields of a form in an app's own markup, where nothing can be counted on but names and labels.
import { create } from '../../../core/helpers/create';
import { all } from '../../../core/helpers/dom';
import { type Control, type Field, isCheckable } from './fields';

const NAMED = 'input[name],textarea[name],select[name]';
const NO_FIELD = /^(hidden|submit|reset|button|image)$/;

/** Each holds the key of a picker's upload. It stays out of the page, which is React's. */
const keys = new WeakMap<Control, HTMLInputElement>();

function keyOf(picker: Control): HTMLInputElement {
  const key = keys.get(picker) ?? create('input', { type: 'hidden', class: 'fileName', name: picker.name });
  keys.set(picker, key);
  return key;
}

/** Without those of a control inside it, such as a list's options. */
function wordsOf(label: Element | null | undefined): string {
  const copy = label?.cloneNode(true) as Element | undefined;
  for (const part of copy ? all('select,textarea,[aria-hidden=true]', copy) : []) part.remove();
  return copy?.textContent?.trim() ?? '';
}

/** With `uploads`, a file goes ahead of the message, which then names it by its key. */
export function readPlainFields(form: HTMLFormElement, uploads: boolean): Field[] {
  const groups = new Map<unknown, Field['controls']>();
  for (const control of all<Control>(NAMED, form).filter(({ type }) => !NO_FIELD.test(type))) {
    const group = isCheckable(control) ? control.name : control;
    groups.set(group, [...(groups.get(group) ?? []), control] as Field['controls']);
  }

  return [...groups.values()].map((controls) => {
    const [first] = controls;
    const last = controls[controls.length - 1] as Control;
    const fieldset = controls.length > 1 ? first.closest('fieldset') : null;
    const ownSet = fieldset && all(NAMED, fieldset).length === controls.length ? fieldset : null;
    const caption = controls.length > 1 ? fieldset?.querySelector('legend') : first.labels?.[0];
    const picker = uploads && first.type === 'file' ? (first as HTMLInputElement) : undefined;
    // A list whose first option is a real one has been answered.
    const isAnswered = 'options' in first && !!first.value;
    return {
      wrapper: ownSet ?? last.closest('label') ?? last,
      caption: null,
      label: wordsOf(caption) || first.getAttribute('aria-label') || first.name,
      controls: picker ? [keyOf(picker)] : controls,
      isRequired: !isAnswered && controls.some((control) => control.required && !control.matches(':disabled')),
      picker,
    };
  });
}
