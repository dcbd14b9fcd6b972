// The half of `ContactForm` that is fetched when the visitor first touches the form.
import { getRuntime } from '../../../../adapters/package/runtime';
import { widenContext } from '../../../../adapters/package/site-context';
import { EVENTS } from '../../../../adapters/page/event-names';
import { LARGEST_UPLOAD_BYTES, readAnswers } from '../../../../adapters/platform/forms';
import { onAbort } from '../../../../core/helpers/scope';
import type { BehaviourContext, Settings, WidgetContext } from '../../../../core/types';
import type { Draft } from '../draft';
import { type Field, isFileKey } from '../fields';
import { type Delivery, deliver, post } from './deliver';
import { buildPayload } from './payload';
import { createProblems, type Problems } from './problems';
import { createSender, type Sender, type SenderSkin } from './sender';
import { findProblem } from './validate';

const loaders = { captcha: () => import('../captcha') };

export interface ComponentForm extends Pick<SenderSkin, 'fields' | 'showFailure'> {
  /** Without one, the message goes where the settings say. */
  action?: string;
  formId: string;
  settings?: Settings;
  nonce?: string;
  validate(data: FormData): Record<string, string | undefined> | undefined;
  onSending(isSending: boolean): void;
  onSent(data: FormData, until: AbortSignal): void;
}

/** Our words lie beside a field and not in it, so they would outlast one that React takes away. */
function problemsThatLeave(form: HTMLFormElement, signal: AbortSignal): Problems {
  const { show, clear } = createProblems(signal);
  const marked = new Set<HTMLElement>();
  const changes = new MutationObserver(() => {
    for (const wrapper of marked) if (!wrapper.isConnected && marked.delete(wrapper)) clear(wrapper);
  });
  changes.observe(form, { childList: true, subtree: true });
  onAbort(signal, () => changes.disconnect());
  return {
    clear,
    show(wrapper, message) {
      marked.add(wrapper);
      show(wrapper, message);
    },
  };
}

/** An app means every constraint that it writes, unlike the builder's published ones. */
function findPlainProblem(field: Field, { text }: WidgetContext): string | undefined {
  const control = field.controls[0] as HTMLInputElement;
  if (isFileKey(control) || control.matches(':disabled')) return;
  if (control.type === 'file') {
    const files = [...(control.files ?? [])];
    if (field.isRequired && !files.length) return text('form.chooseFile', 'Choose a file.');
    const isTooLarge = files.some(({ size }) => size > LARGEST_UPLOAD_BYTES);
    return isTooLarge ? text('form.fileTooLarge', 'Choose a file of 10 MB or less.') : undefined;
  }
  // The browser's own check refuses international addresses.
  const isMistyped = control.validity.typeMismatch && control.type !== 'email';
  const { tooShort, stepMismatch, customError, patternMismatch } = control.validity;
  const isInvalid = isMistyped || tooShort || stepMismatch || customError || patternMismatch;
  return findProblem(field, text) ?? (isInvalid ? control.validationMessage : undefined);
}

export function createComponentSender(
  form: HTMLFormElement,
  draft: Draft,
  own: ComponentForm,
  context: BehaviourContext,
): Sender {
  const runtime = widenContext(context, { ...own, loaders }, getRuntime());
  const { action, fields } = own;
  let data = new FormData();

  function build() {
    data = new FormData(form);
    const payload = buildPayload(form, form, fields());
    for (const { picker, controls } of fields()) if (picker) payload.set(picker.name, controls[0].value);
    payload.set('form_id', own.formId);
    payload.set('form_title', form.getAttribute('aria-label') ?? '');
    return payload;
  }

  /** As the browser would post it. */
  function postToAction(url: string, { id }: Delivery) {
    const entries = [...data].filter(([, value]) => typeof value === 'string' || value.name);
    const isMultipart =
      /multipart/.test(form.getAttribute('enctype') ?? '') || entries.some(([, value]) => typeof value !== 'string');
    const body = isMultipart ? new FormData() : new URLSearchParams();
    for (const [name, value] of entries) body.append(name, value as string);
    const isOwnServer = new URL(url, document.baseURI).origin === location.origin;
    return post({ url }, body, isOwnServer ? id : undefined, runtime);
  }

  const skin: SenderSkin = {
    root: form,
    fields,
    problems: problemsThatLeave(form, runtime.signal),
    findProblem: (field) =>
      findPlainProblem(field, runtime) ?? own.validate(new FormData(form))?.[field.controls[0].name],
    buildPayload: build,
    async deliver(delivery) {
      own.onSending(true);
      try {
        await (action ? postToAction(action, delivery) : deliver(delivery, runtime));
      } finally {
        own.onSending(false);
      }
    },
    showFailure: own.showFailure,
    succeed(payload, until) {
      runtime.events.emit(
        EVENTS.FORM_SUBMISSION,
        readAnswers(payload).map(({ label, value }) => ({ name: label, value })),
      );
      own.onSent(data, until);
    },
  };
  // An `action` is somewhere to send to, even from a static site.
  const settings = action ? { ...runtime.settings, staticHost: false } : runtime.settings;
  return createSender(form, draft, skin, { ...runtime, settings });
}
