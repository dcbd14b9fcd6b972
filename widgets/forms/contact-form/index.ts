import { NETLIFY_NAME_FIELD } from '../../../adapters/platform/forms';
import { create } from '../../../core/helpers/create';
import { childController, onAbort, scopedAttribute, scopedClass } from '../../../core/helpers/scope';
import type { Settings, WidgetContext } from '../../../core/types';
import { relayTrigger } from '../../shared/jquery-trigger';
import css from './contact-form.css?text';
import { keepDraft } from './draft';
import { readFields } from './fields';
import { addFileInput } from './file-input';
import { connectLabels } from './labels';
import { showOutcome } from './outcome';
import type { Sender } from './sending';
import { dismissUnsentNotice, showUnsentNotice } from './unsent-notice';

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
  const draft = keepDraft(root, form, runtime);

  let sender: Sender | undefined;
  let loadFailure: AbortController | undefined;

  const withSender = (use?: (sender: Sender) => void, isSendDue = false) => {
    const reportIfDue = () => void (isSendDue && showUnsentNotice(runtime));
    runtime.load('form-sending').then(
      ({ createSender }) => {
        if (signal.aborted) return reportIfDue();
        loadFailure?.abort();
        sender ??= createSender(root, form, draft, runtime);
        use?.(sender);
      },
      (error) => {
        // Until the visitor asks for something, there is nothing to tell: the next event tries again.
        if (!use) return;
        runtime.log.error('could not load the code that sends', error);
        if (signal.aborted) return reportIfDue();
        loadFailure?.abort();
        loadFailure = childController(signal);
        // After a deploy the chunk may be gone for good, and only a reload finds its successor.
        const words = runtime.text('form.reload', 'Check your connection or reload the page, then send again.');
        const advice = form.appendChild(create('p', { role: 'status' }, words));
        onAbort(loadFailure.signal, () => advice.remove());
        showOutcome(root, 'error', runtime.text('form.failed', 'Your message was not sent.'), loadFailure.signal);
      },
    );
  };

  function onTouch() {
    scopedClass(root, signal, 'active');
    dismissUnsentNotice();
    withSender();
  }
  for (const type of ['focusin', 'pointerdown']) form.addEventListener(type, onTouch, { signal, once: true });
  if (form.contains(document.activeElement)) onTouch();
  // It is the sender that shows a draft's files.
  else if (Object.values(draft.files()).some(Boolean)) withSender();

  form.addEventListener(
    'change',
    ({ target }) => (target as HTMLInputElement).files && withSender((loaded) => loaded.syncFiles()),
    { signal },
  );
  relayTrigger(form, 'submit', signal);
  form.addEventListener(
    'submit',
    (event) => {
      // An owner's own check has refused it.
      if (event.defaultPrevented) return;
      event.preventDefault();
      dismissUnsentNotice();
      withSender((loaded) => loaded.submit(), true);
    },
    { signal },
  );
}
