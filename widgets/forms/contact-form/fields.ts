import { all } from '../../../core/helpers/dom';

export type Control = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;

export interface Field {
  wrapper: HTMLElement;
  /** The label of the whole field, as opposed to that of one choice. */
  caption: HTMLLabelElement | null;
  label: string;
  /** The members of a group share one name. A file field's control is the hidden one that holds its key. */
  controls: [Control, ...Control[]];
  isRequired: boolean;
  /** The input that chooses a file to upload ahead of the message. */
  picker?: HTMLInputElement | null;
}

export const isCheckable = (control: Control): control is HTMLInputElement => /^(checkbox|radio)$/.test(control.type);

export const isFileKey = (control: Control) => control.matches('.fileName');

/** Read anew each time, since owners' scripts add fields and change which are required. */
export function readFields(form: HTMLFormElement): Field[] {
  return all('.dmforminput', form).flatMap((wrapper) => {
    const [first, ...others] = all<Control>('input[name]:not([type=hidden]),textarea,select,.fileName', wrapper);
    if (!first) return [];
    const caption = wrapper.querySelector<HTMLLabelElement>(':scope>label');
    const placeholder = first.dataset.placeholderOriginal || first.getAttribute('placeholder');
    const label = (caption?.matches('[hide=true]') && placeholder) || caption?.textContent?.trim() || placeholder || '';
    const isRequired =
      wrapper.matches('.required') || first.required || !!wrapper.querySelector('[type=file][required]');
    const picker = wrapper.querySelector<HTMLInputElement>('[type=file]:not([name])');
    return { wrapper, caption, label, controls: [first, ...others], isRequired, picker } satisfies Field;
  });
}

/** Also serves as an element's id. `crypto.randomUUID` is missing on plain HTTP. */
export const uniqueId = () => `p${crypto.getRandomValues(new Uint32Array(4)).join('-')}`;
