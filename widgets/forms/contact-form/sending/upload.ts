import { isUploadType, LARGEST_UPLOAD_BYTES } from '../../../../adapters/platform/forms';
import { create } from '../../../../core/helpers/create';
import { childController, onAbort } from '../../../../core/helpers/scope';
import type { WidgetContext } from '../../../../core/types';
import type { Draft, DraftFile } from '../draft';
import type { Field } from '../fields';
import { uploadEndpoint } from './deliver';
import { addNote, type Problems } from './problems';
import { sendFile } from './upload-request';

export interface Upload {
  /** Starts on the input's file, if that is a new one. */
  sync(): void;
  /** Present while a file is on its way. Resolves with whether it arrived. */
  pending?: Promise<boolean>;
  /** What stands in the way of sending the form. A file that was not taken does so once, as that may have gone unseen. */
  problem(isRequired: boolean): string | undefined;
  /** The host no longer has the attached file. */
  markLost(): void;
  clear(): void;
}

/** A field's file. It stays attached until the visitor removes it, or another has arrived in its place. */
export function createUpload(
  { wrapper, controls: [key] }: Field,
  input: HTMLInputElement,
  { problems, draft }: { problems: Problems; draft: Draft },
  runtime: WidgetContext,
): Upload {
  const { text, signal } = runtime;
  const endpoint = uploadEndpoint(runtime);
  // An owner's own input shows the name itself, and leaves the builder's label no room.
  const fileLabel = input.matches('.porchlight-unseen') ? wrapper.querySelector('.fileLabel') : undefined;
  let chosen: File | undefined;
  let attached: DraftFile | undefined;
  let failure: string | undefined;
  /** The life of the row that shows the file, and of its request while it uploads. */
  let showing: AbortController | undefined;
  let row: HTMLElement | undefined;

  function showRow(name: string, content: Node, action: string, onPress: () => void): AbortSignal {
    showing?.abort();
    showing = childController(signal);
    const button = create('button', { type: 'button' }, action);
    const own = (row = create('div', { class: 'porchlight-upload' }, content, button));
    addNote(wrapper, own);
    button.onclick = () => {
      input.focus();
      emptyInput();
      onPress();
    };
    fileLabel?.replaceChildren(name);
    onAbort(showing.signal, () => {
      own.remove();
      fileLabel?.replaceChildren();
    });
    return showing.signal;
  }

  function emptyInput() {
    chosen = undefined;
    input.value = '';
  }

  function settleOn(file?: DraftFile) {
    const hadFocus = row?.contains(document.activeElement);
    showing?.abort();
    attached = file;
    upload.pending = undefined;
    key.value = encodeURIComponent(file?.key ?? '');
    draft.keepFile(key.name, file);
    if (hadFocus) input.focus();
    if (!file) return;
    const status = create('span', { role: 'status' });
    showRow(file.name, status, text('form.removeFile', 'Remove file'), settleOn);
    status.append(text('form.attached', 'Attached: {name}', { name: file.name }));
  }

  function refuse(message: string, holdsBackSend: boolean) {
    emptyInput();
    problems.show(wrapper, message);
    failure = holdsBackSend ? message : undefined;
  }

  const askAgainFor = (name: string) =>
    refuse(text('form.uploadFailed', '{name} was not uploaded. Choose it again to retry.', { name }), true);

  async function attach(file: File, type: string, url: string): Promise<boolean> {
    const { name } = file;
    const progress = create('progress', {
      value: 0,
      'aria-label': text('form.uploading', 'Uploading {name}', { name }),
    });
    const life = showRow(name, progress, text('form.cancelUpload', 'Cancel upload'), () => settleOn(attached));
    // Should the page go first, the next one knows which file is missing.
    const noteMissing = () => attached || draft.keepFile(key.name, { name });
    noteMissing();
    try {
      const onProgress = (fraction: number) => (progress.value = fraction);
      settleOn({ name, key: await sendFile({ endpoint: url, file, type, onProgress, signal: life }) });
      return true;
    } catch (error) {
      if (life.aborted) return false;
      runtime.log.error('could not upload a file', error);
      settleOn(attached);
      noteMissing();
      askAgainFor(name);
      return false;
    }
  }

  const upload: Upload = {
    sync() {
      const file = input.files?.[0];
      // Dismissing the picker empties the input, which is no wish to drop the file chosen before.
      if (!file || file === chosen) return;
      // Browsers leave the type empty for extensions that they do not know.
      const type = file.type || 'application/octet-stream';
      if (!endpoint) {
        runtime.log.error('nothing takes files here; set forms.host or forms.uploadEndpoint');
        return refuse(text('form.noUploads', 'This form cannot take files. You can send it without one.'), false);
      }
      const hasNone = !attached && !upload.pending;
      if (file.size > LARGEST_UPLOAD_BYTES)
        return refuse(text('form.fileTooLarge', 'Choose a file of 10 MB or less.'), hasNone);
      if (!isUploadType(type))
        return refuse(text('form.fileType', 'Choose a picture, document, sound or video file.'), hasNone);
      failure = undefined;
      chosen = file;
      upload.pending = attach(file, type, endpoint);
    },
    problem(isRequired) {
      const unseen = failure;
      failure = undefined;
      // Where no file can be taken, insisting on one would lose the whole enquiry.
      const isMissing = isRequired && endpoint && !attached && !upload.pending;
      return unseen ?? (isMissing ? text('form.chooseFile', 'Choose a file.') : undefined);
    },
    markLost() {
      if (attached) askAgainFor(attached.name);
      settleOn();
    },
    clear() {
      failure = undefined;
      emptyInput();
      settleOn();
    },
  };

  const kept = draft.files()[key.name];
  if (kept?.key) settleOn(kept);
  else if (kept && !input.files?.length) askAgainFor(kept.name);
  onAbort(signal, () => (key.value = ''));
  return upload;
}
