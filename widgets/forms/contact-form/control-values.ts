import { type Control, isCheckable } from './fields';

/** A list is for a select that takes several options. */
export type Value = string | boolean | string[];

export function readValue(control: Control): Value {
  if (isCheckable(control)) return control.checked;
  const takesSeveral = 'options' in control && control.multiple;
  return takesSeveral ? [...control.selectedOptions].map(({ value }) => value) : control.value;
}

/** Whether a control still holds what the markup gave it. */
export function isAsPublished(control: Control): boolean {
  if (isCheckable(control)) return control.checked === control.defaultChecked;
  if (!('options' in control)) return control.value.trim() === control.defaultValue.trim();
  const published = [...control.options].findIndex((option) => option.defaultSelected);
  return control.selectedIndex === (published < 0 && !control.multiple ? 0 : published);
}

export function announceChange(control: Control): void {
  for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
}

/** Sets a value so that the page's scripts hear of it as if the visitor had. The browser's own restoring tells nobody. */
export function restoreValue(control: Control, value: Value): void {
  if (control.disabled || (readValue(control) === value && isAsPublished(control))) return;
  if (isCheckable(control)) {
    if (!value && control.type === 'radio') return;
    control.checked = !value;
    // Owners listen to these with `onclick` as often as with `onchange`.
    control.click();
    return;
  }
  if ('options' in control) {
    const wanted = [value].flat();
    const options = [...control.options];
    // The option may have gone since, and a select with none chosen is blank.
    if (!control.multiple && !options.some((option) => option.value === value)) return;
    for (const option of options) option.selected = wanted.includes(option.value);
  } else {
    // Past the setter that React puts on a control, which would take the value for its own and report no change.
    Reflect.set(Object.getPrototypeOf(control), 'value', `${value}`, control);
  }
  announceChange(control);
}
