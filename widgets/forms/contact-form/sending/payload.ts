import { type Control, type Field, isFileKey } from '../fields';

function typeOf(control: Control): string {
  if (isFileKey(control)) return 'file';
  if (control.matches('textarea')) return 'message';
  if (control.matches('select')) return 'dropdown';
  return control.matches('.dmDatePicker') ? 'date' : control.type;
}

/** The form's own fields, hidden ones included, and what the platform expects to be added to them. */
export function buildPayload(root: HTMLElement, form: HTMLFormElement, fields: Field[]): URLSearchParams {
  const payload = new URLSearchParams();
  for (const [name, value] of new FormData(form)) if (typeof value === 'string') payload.append(name, value);

  for (const { wrapper, caption, label, controls } of fields) {
    const [{ name, type, value }] = controls;
    const mapping = wrapper.dataset.integrationMappingType;
    if (type === 'email' && payload.has(name)) payload.set(name, value.trim());
    if (label && (caption?.matches('[hide=true]') || !payload.get(`label-${name}`)))
      payload.set(`label-${name}`, label);
    payload.set(`type-${name}`, typeOf(controls[0]));
    if (mapping) payload.set(`integrationMappingType-${name}`, mapping);
  }
  const honeypot = form.getAttribute('netlify-honeypot') ?? form.dataset.netlifyHoneypot;
  if (honeypot && !payload.get(honeypot)) payload.delete(honeypot);
  payload.set('form_id', root.id);
  payload.set('form_title', root.querySelector('h3')?.textContent?.trim() ?? '');
  return payload;
}
