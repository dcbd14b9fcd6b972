import { all } from '../../../core/helpers/dom';
import type { WidgetContext } from '../../../core/types';
import { announceChange, isAsPublished, readValue, restoreValue, type Value } from './control-values';
import { type Control, type Field, isCheckable, uniqueId } from './fields';

export interface DraftFile {
  name: string;
  /** Absent until the upload has arrived. */
  key?: string;
}

export interface Draft {
  /** The same for every attempt at one message, across reloads too. */
  submissionId(): string;
  /** By the name of their field. */
  files(): Record<string, DraftFile | undefined>;
  keepFile(field: string, file: DraftFile | undefined): void;
  /** Empties the form too. */
  clear(): void;
}

interface Saved {
  id?: string;
  values?: Record<string, Value>;
  /** What the page's scripts had put in those controls, which is no sign of newer typing when it is there again. */
  prefills?: Record<string, Value | undefined>;
  files?: Record<string, DraftFile | undefined>;
}

/** The controls that a draft may hold, each under a name of its own. */
function readSlots(fields: Field[]): Map<string, Control> {
  const slots = new Map<string, Control>();
  for (const control of fields.flatMap((field) => field.controls)) {
    let slot = isCheckable(control) ? `${control.name}=${control.value}` : control.name;
    while (slots.has(slot)) slot += '+';
    if (!/^(password|file|hidden)$/.test(control.type)) slots.set(slot, control);
  }
  return slots;
}

/** Restores what the visitor entered in this tab, and keeps it from now on. What scripts fill in is theirs to repeat. */
export function keepDraft(
  name: string,
  form: HTMLFormElement,
  fields: () => Field[],
  { session, signal, log }: Pick<WidgetContext, 'session' | 'signal' | 'log'>,
): Draft {
  const key = `porchlight.draft ${location.pathname} ${name}`;
  let saved: Saved = {};
  try {
    saved = JSON.parse(session.get(key) ?? '{}') ?? {};
  } catch (error) {
    log.warn('the saved draft cannot be read', error);
  }

  /** Names, since ticking one radio button changes the rest of its group. */
  const touched = new Set<string>();
  const atFocus = new WeakMap<Control, string>();
  const prefills = new Map<string, Value>();

  const isBeingFilled = form.contains(document.activeElement);
  for (const [slot, control] of readSlots(fields())) {
    if (control.matches('textarea') && control !== document.activeElement) control.value = control.value.trim();
    if (isAsPublished(control)) continue;
    prefills.set(slot, readValue(control));
    if (isBeingFilled) touched.add(control.name);
  }

  // One at a time, since the page's scripts may answer a value with another field, or with another list of options.
  const waiting = new Map(Object.entries(saved.values ?? {}));
  const nextWaiting = () => [...readSlots(fields())].find(([slot]) => waiting.has(slot));
  for (let next = nextWaiting(); next; next = nextWaiting()) {
    const [slot, control] = next;
    const prefill = prefills.get(slot);
    const isText = !isCheckable(control) && 'defaultValue' in control;
    // What was typed before this script arrived is newer than the draft.
    const isNewer = isText && prefill !== undefined && prefill !== saved.prefills?.[slot];
    if (isNewer) announceChange(control);
    else restoreValue(control, waiting.get(slot) as Value);
    touched.add(control.name);
    waiting.delete(slot);
  }

  function save() {
    for (const [slot, control] of readSlots(fields())) {
      // A date picker opens on focus, and fills its field without an event.
      if ((atFocus.get(control) ?? control.value) !== control.value) touched.add(control.name);
      if (!touched.has(control.name)) continue;
      (saved.values ??= {})[slot] = readValue(control);
      (saved.prefills ??= {})[slot] ??= prefills.get(slot);
    }
    saved.id ??= uniqueId();
    session.set(key, JSON.stringify(saved));
    return saved.id;
  }

  function forget() {
    saved = {};
    touched.clear();
    for (const control of readSlots(fields()).values()) atFocus.delete(control);
    session.set(key, null);
  }

  const on = (type: string, listener: (control: Control) => void) =>
    form.addEventListener(type, ({ target }) => listener(target as Control), { signal });
  function onEdit({ name }: Control) {
    touched.add(name);
    save();
  }
  on('input', onEdit);
  on('change', onEdit);
  on('focusin', (control) => atFocus.has(control) || atFocus.set(control, control.value));
  on('submit', save);
  on('reset', forget);

  return {
    submissionId: save,
    files: () => saved.files ?? {},
    keepFile(field, file) {
      (saved.files ??= {})[field] = file;
      save();
    },
    clear() {
      const choices = all<Control>('select,[type=checkbox],[type=radio]', form).filter((one) => !isAsPublished(one));
      // A control named `reset` would hide the method.
      HTMLFormElement.prototype.reset.call(form);
      // The fields that those choices had brought up must go with them.
      for (const choice of choices) if (choice.type !== 'radio' || readValue(choice)) announceChange(choice);
      forget();
    },
  };
}
