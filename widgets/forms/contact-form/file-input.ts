import { create } from '../../../core/helpers/create';
import { onAbort, scopedAttribute } from '../../../core/helpers/scope';
import type { Field } from './fields';

/** An input that the owner put in becomes the picker, and hands its name to the hidden field that takes the key. */
function takeOverInput(input: HTMLInputElement, signal: AbortSignal) {
  const { name, multiple } = input;
  const key = create('input', { type: 'hidden', class: 'fileName', name });
  input.before(key);
  input.removeAttribute('name');
  input.multiple = false;
  onAbort(signal, () => {
    key.remove();
    Object.assign(input, { name, multiple });
  });
}

/** A published file field is only a link. It keeps its looks, and a real input behind it does the work. */
export function addFileInput({ wrapper, label }: Field, signal: AbortSignal): void {
  const owners = wrapper.querySelector<HTMLInputElement>('[type=file][name]');
  if (owners) {
    takeOverInput(owners, signal);
    return;
  }
  const link = wrapper.querySelector('.fileUploadLink,a[data-file]');
  if (!link) return;
  const input = create('input', {
    type: 'file',
    class: 'porchlight-unseen',
    'aria-label': `${label} ${link.textContent}`.trim(),
  });
  link.before(input);
  scopedAttribute(link, signal, 'aria-hidden', 'true');
  scopedAttribute(link, signal, 'tabindex', '-1');
  link.addEventListener(
    'click',
    (event) => {
      event.preventDefault();
      input.focus();
      input.click();
    },
    { signal },
  );
  onAbort(signal, () => input.remove());
}
