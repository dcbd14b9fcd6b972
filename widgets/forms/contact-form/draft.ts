import type { WidgetContext } from '../../../core/types';
import { type Control, isCheckable, readFields, uniqueId } from './fields';

export interface Draft {
  /** The same for every attempt at one message, across reloads too. */
  submissionId(): string;
  clear(): void;
}

interface Saved {
  id?: string;
  values?: Record<string, string | boolean>;
}

const slotOf = (control: Control) => (isCheckable(control) ? `${control.name}=${control.value}` : control.name);

/** Restores what was typed in this tab, and keeps it from now on. */
export function keepDraft(root: HTMLElement, form: HTMLFormElement, { session, signal, log }: WidgetContext): Draft {
  // A popup's form may have the same id as the page's.
  const key = `porchlight.draft ${location.pathname} ${root.id}${root.closest('#dmPopup') ? ' popup' : ''}`;
  const controls = () =>
    readFields(form)
      .flatMap((field) => field.controls)
      .filter((control) => !/^(password|file|hidden)$/.test(control.type));
  let saved: Saved = {};
  try {
    saved = JSON.parse(session.get(key) ?? '{}') ?? {};
  } catch (error) {
    log.warn('the saved draft cannot be read', error);
  }

  for (const control of controls()) {
    const value = saved.values?.[slotOf(control)];
    if (control.matches('textarea') && control !== document.activeElement) control.value = control.value.trim();
    if (value === undefined) continue;
    if (isCheckable(control)) control.checked = !!value;
    // What was typed before this script arrived is newer than the draft.
    else if (!('defaultValue' in control) || control.value === control.defaultValue.trim()) control.value = `${value}`;
  }

  function save() {
    const values = controls().map((control) => [
      slotOf(control),
      isCheckable(control) ? control.checked : control.value,
    ]);
    saved = { id: saved.id ?? uniqueId(), values: Object.fromEntries(values) };
    session.set(key, JSON.stringify(saved));
    return saved.id as string;
  }
  for (const type of ['input', 'change', 'submit']) form.addEventListener(type, save, { signal });

  return {
    submissionId: save,
    clear() {
      saved = {};
      session.set(key, null);
    },
  };
}
