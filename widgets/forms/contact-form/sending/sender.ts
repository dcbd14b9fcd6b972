import { FILE_GONE_STATUS, findCaptcha } from '../../../../adapters/platform/forms';
import { create } from '../../../../core/helpers/create';
import { all, isRendered } from '../../../../core/helpers/dom';
import { childController, onAbort, scopedAttribute } from '../../../../core/helpers/scope';
import type { RequestError, WidgetContext } from '../../../../core/types';
import type { Captcha } from '../captcha';
import type { Draft } from '../draft';
import type { Field } from '../fields';
import { showUnsentNotice } from '../unsent-notice';
import { adviceFor, canSend, type Delivery } from './deliver';
import { bringToAttention, type Problems } from './problems';
import css from './sending.css?text';
import { createUpload, type Upload } from './upload';

export interface Sender {
  submit(): Promise<void>;
  /** Uploads any file that has been chosen since the last call. */
  syncFiles(): void;
}

/** What differs between the builder's form and a component's. */
export interface SenderSkin {
  /** The form, or what holds it and its outcomes. */
  root: HTMLElement;
  fields(): Field[];
  findProblem(field: Field): string | undefined;
  problems: Problems;
  buildPayload(): URLSearchParams;
  deliver(delivery: Delivery): Promise<void>;
  showFailure(until: AbortSignal): void;
  /** Called even if the form has gone meanwhile, when `until` has aborted. */
  succeed(payload: URLSearchParams, until: AbortSignal): void;
}

export function createSender(form: HTMLFormElement, draft: Draft, skin: SenderSkin, runtime: WidgetContext): Sender {
  const { root, problems } = skin;
  const { signal, text } = runtime;
  runtime.addStyle(css);
  // A head start only: the request asks for it again, and reports a failure then.
  runtime.load('http').catch(() => {});

  const status = form.appendChild(create('div', { class: 'porchlight-form-status', role: 'status' }));
  const say = (message: string) => status.replaceChildren(message);
  onAbort(signal, () => status.remove());

  function placeAboveButton(element: HTMLElement) {
    (form.querySelector('.dmformsubmit') ?? form.querySelector('[type=submit]') ?? status).before(element);
    onAbort(signal, () => element.remove());
  }
  const isEditor = runtime.$environment.get() === 'editor';
  const wantsCaptcha = canSend(runtime) && !isEditor && root.getAttribute('captcha') === 'true';
  const captchaKeys = wantsCaptcha && findCaptcha(runtime.settings.captcha, runtime.$site.get().commonProps);
  let captcha: Captcha | undefined;

  /** If its code is lost, the next press asks for it again. */
  async function loadCaptcha() {
    if (!captchaKeys) return;
    const service = await runtime.load('captcha').catch((error) => runtime.log.error('no spam check', error));
    if (!signal.aborted) captcha ??= service?.createCaptcha(root, captchaKeys, placeAboveButton, problems, runtime);
  }
  loadCaptcha();

  const uploads = new Map<HTMLElement, Upload>();
  function findUploads() {
    for (const field of skin.fields()) {
      if (field.picker && !uploads.has(field.wrapper))
        uploads.set(field.wrapper, createUpload(field, field.picker, { problems, draft }, runtime));
    }
  }
  findUploads();

  function syncFiles() {
    findUploads();
    for (const upload of uploads.values()) upload.sync();
  }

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
    const invalid = skin.fields().filter((field) => {
      // The visitor could neither see nor mend a field that the site has hidden.
      if (!isRendered(field.wrapper)) return false;
      const problem = uploads.get(field.wrapper)?.problem(field.isRequired) ?? skin.findProblem(field);
      if (problem) problems.show(field.wrapper, problem);
      else problems.clear(field.wrapper);
      return problem;
    });
    if (invalid[0]) bringToAttention(invalid[0].wrapper);
    return !invalid.length;
  }

  function showFailure(advice: string) {
    say(advice);
    skin.showFailure(attempt.signal);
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
    const payload = skin.buildPayload();
    if (captcha && token) payload.set(captcha.field, token);
    const busy = childController(signal);
    // Not `disabled`, which would drop the keyboard's focus.
    for (const button of all('[type=submit]', form)) scopedAttribute(button, busy.signal, 'aria-disabled', 'true');
    state = 'sending';
    say(text('form.sending', 'Sending…'));
    try {
      await skin.deliver({ payload, id: draft.submissionId(), hasInvisibleCaptcha: !!captcha?.isInvisible });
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
    skin.succeed(payload, attempt.signal);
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
    await loadCaptcha();
    if (own.aborted) return;
    const token = hasFiles ? await captcha?.obtainToken((message) => own.aborted || say(message)) : undefined;
    if (own.aborted) return;
    isWaiting = false;
    say('');
    if (!hasFiles && !isRendered(form)) showUnsentNotice(runtime);
    if (!hasFiles) return void validate();
    if (captchaKeys && !captcha) return showFailure(adviceFor({ reason: 'network' } as RequestError, text));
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
