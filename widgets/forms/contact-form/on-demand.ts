import { create } from '../../../core/helpers/create';
import { childController, onAbort } from '../../../core/helpers/scope';
import type { BehaviourContext } from '../../../core/types';
import type { Draft } from './draft';
import type { Sender } from './sending/sender';
import { dismissUnsentNotice, showUnsentNotice } from './unsent-notice';

interface Skin {
  /** Fetches the code that sends, and resolves with the way to make this form's sender. */
  loadSender(): Promise<() => Sender>;
  showFailure(until: AbortSignal): void;
  onTouch?(): void;
}

/** Fetches the code that checks and sends when the visitor first touches the form. Returns the function that submits. */
export function sendOnDemand(form: HTMLFormElement, draft: Draft, skin: Skin, runtime: BehaviourContext): () => void {
  const { signal } = runtime;
  let sender: Sender | undefined;
  let loadFailure: AbortController | undefined;

  function withSender(use?: (sender: Sender) => void, isSendDue = false) {
    const reportIfDue = () => void (isSendDue && showUnsentNotice(runtime));
    skin.loadSender().then(
      (createSender) => {
        if (signal.aborted) return reportIfDue();
        loadFailure?.abort();
        sender ??= createSender();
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
        skin.showFailure(loadFailure.signal);
      },
    );
  }

  function onTouch() {
    skin.onTouch?.();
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
  return () => {
    dismissUnsentNotice();
    withSender((loaded) => loaded.submit(), true);
  };
}
