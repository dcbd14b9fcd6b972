import { NETLIFY_NAME_FIELD } from '../../../adapters/platform/forms';
import { scopedAttribute, scopedClass } from '../../../core/helpers/scope';
import type { Settings, WidgetContext } from '../../../core/types';
import { relayTrigger } from '../../shared/jquery-trigger';
import css from './contact-form.css?text';
import { keepDraft } from './draft';
import { readFields } from './fields';
import { addFileInput } from './file-input';
import { connectLabels } from './labels';
import { sendOnDemand } from './on-demand';
import { showFailure } from './outcome';

/** Owners point a form at a service of their own, or replace its fields and send it from their own script. */
function isTakenOver(form: HTMLFormElement, { forms, staticHost }: Settings): boolean {
  const action = form.getAttribute('action')?.trim();
  const hasOwnAction = !!action && action !== '#' && !action.includes('/dmform.submit.jsp');
  const isLeftToNetlify =
    staticHost && !forms?.host && !forms?.service && !!form.querySelector(`[name=${NETLIFY_NAME_FIELD}]`);
  return hasOwnAction || isLeftToNetlify || !form.querySelector('.dmforminput');
}

export default function mount(root: HTMLElement, runtime: WidgetContext): void {
  const form = root.querySelector('form');
  if (!form || isTakenOver(form, runtime.settings)) return;
  const { signal } = runtime;

  runtime.addStyle(css);
  // The browser's own check refuses international addresses.
  scopedAttribute(form, signal, 'novalidate', '');
  for (const field of readFields(form)) {
    connectLabels(field, signal);
    addFileInput(field, signal);
  }
  // A popup's form may have the same id as the page's.
  const draft = keepDraft(root.id + (root.closest('#dmPopup') ? ' popup' : ''), form, () => readFields(form), runtime);
  const submit = sendOnDemand(
    form,
    draft,
    {
      loadSender: () =>
        runtime.load('form-sending').then(
          ({ createSender }) =>
            () =>
              createSender(root, form, draft, runtime),
        ),
      showFailure: (until) => showFailure(root, until, runtime),
      onTouch: () => scopedClass(root, signal, 'active'),
    },
    runtime,
  );

  relayTrigger(form, 'submit', signal);
  form.addEventListener(
    'submit',
    (event) => {
      // An owner's own check has refused it.
      if (event.defaultPrevented) return;
      event.preventDefault();
      submit();
    },
    { signal },
  );
}
