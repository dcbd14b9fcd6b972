import { FILE_GONE_STATUS } from '../../../../adapters/platform/forms';
import { create } from '../../../../core/helpers/create';
import { all, isRendered } from '../../../../core/helpers/dom';
import { childController, onAbort, scopedAttribute } from '../../../../core/helpers/scope';
import type { RequestError, WidgetContext } from '../../../../core/types';
import type { Draft } from '../draft';
import { readFields } from '../fields';
import { showOutcome } from '../outcome';
import { showUnsentNotice } from '../unsent-notice';
import { createCaptcha } from './captcha';
import { adviceFor, canSend, deliver } from './deliver';
import { buildPayload } from './payload';
import { bringToAttention, createProblems } from './problems';
import css from './sending.css?text';
import { reportSuccess, showSuccess } from './success';
import { createUpload, type Upload } from './upload';
import { findProblem } from './validate';

export interface Sender {
  submit(): Promise<void>;
  /** Uploads any file that has been chosen since the last call. */
  syncFiles(): void;
}

function createSender(root: HTMLElement, form: HTMLFormElement, draft: Draft, runtime: WidgetContext): Sender {
  const { signal, text } = runtime;
  runtime.addStyle(css);
  // A head start only: the request asks for it again, and reports a failure then.
  runtime.load('http').catch(() => {});

  const problems = createProblems(signal);
  const status = form.appendChild(create('div', { class: 'porchlight-form-status', role: 'status' }));
  const say = (message: string) => status.replaceChildren(message);
  onAbort(signal, () => status.remove());

  function placeAboveButton(element: HTMLElement) {
    (form.querySelector('.dmformsubmit') ?? status).before(element);
    onAbort(signal, () => element.remove());
  }
  const isEditor = runtime.$environment.get() === 'editor';
  const captcha = canSend(runtime) && !isEditor ? createCaptcha(root, placeAboveButton, problems, runtime) : undefined;

  const uploads = new Map<HTMLElement, Upload>();
  for (const field of readFields(form)) {
    const input = field.wrapper.querySelector<HTMLInputElement>('[type=file]:not([name])');
    if (input) uploads.set(field.wrapper, createUpload(field, input, { problems, draft }, runtime));
  }
  const syncFiles = () => {
    for (const upload of uploads.values()) upload.sync();
  };

  function clearFiles() {
    for (const upload of uploads.values()) upload.clear();
  }
  // Ahead of the draft's own listener, which forgets what this leaves in it.
  root.addEventListener('reset', clearFiles, { signal, capture: true });

  /** Everything that one press of the button has shown lasts until the next. */
  let attempt = childController(signal);
  let state: 'editing' | 'sending' | 'sent' = 'editing';
  /** For a file or the captcha. The visitor takes the message for as good as sent, but it goes no further once unmounted. */
  let isWaiting = false;
  onAbort(signal, () => isWaiting && showUnsentNotice(runtime));

  function validate(): boolean {
    const invalid = readFields(form).filter((field) => {
      // The visitor could neither see nor mend a field that the site has hidden.
      if (!isRendered(field.wrapper)) return false;
      const problem = uploads.get(field.wrapper)?.problem(field.isRequired) ?? findProblem(field, text);
      if (problem) problems.show(field.wrapper, problem);
      else problems.clear(field.wrapper);
      return problem;
    });
    if (invalid[0]) bringToAttention(invalid[0].wrapper);
    return !invalid.length;
  }

  function showFailure(advice: string) {
    say(advice);
    showOutcome(root, 'error', text('form.failed', 'Your message was not sent.'), attempt.signal);
  }

  function explain(failure: RequestError) {
    const status = failure.reply?.status;
    if (signal.aborted || !isRendered(form)) showUnsentNotice(runtime);
    if (signal.aborted) return;
    if (captcha && status === 401) return captcha.markRefused();
    showFailure(adviceFor(failure, text));
    if (status !== FILE_GONE_STATUS) return;
    for (const upload of uploads.values()) upload.markLost();
    validate();
  }

  async function send(token: string | undefined) {
    const payload = buildPayload(root, form);
    if (captcha && token) payload.set(captcha.field, token);
    const busy = childController(signal);
    // Not `disabled`, which would drop the keyboard's focus.
    for (const button of all('[type=submit]', form)) scopedAttribute(button, busy.signal, 'aria-disabled', 'true');
    state = 'sending';
    say(text('form.sending', 'Sending…'));
    try {
      await deliver({ payload, id: draft.submissionId(), hasInvisibleCaptcha: !!captcha?.isInvisible }, runtime);
    } catch (error) {
      const failure = error as RequestError;
      state = 'editing';
      runtime.log.error(`could not send (${failure.reply?.status ?? failure.reason ?? 'refused'})`, error);
      say('');
      return explain(failure);
    } finally {
      busy.abort();
      captcha?.reset();
    }

    state = 'sent';
    say('');
    clearFiles();
    draft.clear();
    reportSuccess(root, payload, runtime);
    if (!signal.aborted) showSuccess(root, form, attempt.signal, runtime);
  }

  async function submit() {
    if (state !== 'editing' || isEditor) return;
    attempt.abort();
    attempt = childController(signal);
    const own = attempt.signal;
    isWaiting = false;
    say('');
    syncFiles();
    if (!validate()) return;
    if (!canSend(runtime)) {
      runtime.log.error('a static site has nowhere to send forms; set forms.host or forms.service');
      return showFailure(text('form.noEndpoint', 'This form cannot send messages. Please get in touch another way.'));
    }

    isWaiting = true;
    const pending = [...uploads.values()].flatMap((upload) => upload.pending ?? []);
    if (pending.length) say(text('form.waitingForFile', 'Your message will be sent once the file has uploaded…'));
    const hasFiles = (await Promise.all(pending)).every(Boolean);
    if (own.aborted) return;
    const token = hasFiles ? await captcha?.obtainToken((message) => own.aborted || say(message)) : undefined;
    if (own.aborted) return;
    isWaiting = false;
    say('');
    if (!hasFiles && !isRendered(form)) showUnsentNotice(runtime);
    if (!hasFiles) return void validate();
    if (captcha && !token) return;
    // The visitor was free to edit, or to choose another file, during those waits.
    if ([...uploads.values()].some((upload) => upload.pending)) return submit();
    if (validate()) await send(token);
  }

  // Back from the success page finds the form ready for another message.
  addEventListener(
    'pageshow',
    ({ persisted }) => {
      if (!persisted || state !== 'sent') return;
      attempt.abort();
      state = 'editing';
    },
    { signal },
  );

  return { submit, syncFiles };
}

export const startService = () => ({ createSender });
