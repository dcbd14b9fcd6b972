import { create } from '../../../core/helpers/create';
import { onAbort, scopedAttribute } from '../../../core/helpers/scope';
import type { Field } from './fields';

/** A published file field is only a link. It keeps its looks, and a real input behind it does the work. */
export function addFileInput({ wrapper, label }: Field, signal: AbortSignal): void {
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
