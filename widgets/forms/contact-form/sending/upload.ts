import { isUploadType, LARGEST_UPLOAD_BYTES } from '../../../../adapters/platform/forms';
import { create } from '../../../../core/helpers/create';
import { childController, onAbort } from '../../../../core/helpers/scope';
import type { WidgetContext } from '../../../../core/types';
import type { Field } from '../fields';
import { uploadEndpoint } from './deliver';
import type { Problems } from './problems';
import { sendFile } from './upload-request';

export interface Upload {
  /** Starts on the input's file, if that is a new one. */
  sync(): void;
  /** Present while a file is on its way. Resolves with whether it arrived. */
  pending?: Promise<boolean>;
  /** What stands in the way of sending the form. A failed upload does so once, as it may have gone unseen. */
  problem(isRequired: boolean): string | undefined;
  clear(): void;
}

export function createUpload(
  { wrapper, controls: [key] }: Field,
  input: HTMLInputElement,
  problems: Problems,
  runtime: WidgetContext,
): Upload {
  const { text } = runtime;
  const endpoint = uploadEndpoint(runtime);
  const fileLabel = wrapper.querySelector('.fileLabel');
  let chosen: File | undefined;
  let attachment: AbortController | undefined;
  let failure: string | undefined;

  function clear() {
    failure = undefined;
    attachment?.abort();
    input.value = '';
  }

  function refuse(message: string) {
    clear();
    problems.show(wrapper, message);
  }

  async function attach(file: File, type: string, url: string, signal: AbortSignal): Promise<boolean> {
    const { name } = file;
    const progress = create('progress', {
      value: 0,
      'aria-label': text('form.uploading', 'Uploading {name}', { name }),
    });
    const status = create('span', { role: 'status' });
    const button = create('button', { type: 'button' }, text('form.cancelUpload', 'Cancel upload'));
    const row = create('div', { class: 'porchlight-upload' }, progress, status, button);
    button.onclick = () => {
      input.focus();
      clear();
    };
    wrapper.append(row);
    fileLabel?.replaceChildren(name);
    chosen = file;
    onAbort(signal, () => {
      row.remove();
      fileLabel?.replaceChildren();
      key.value = '';
      chosen = upload.pending = undefined;
    });

    try {
      const onProgress = (fraction: number) => (progress.value = fraction);
      key.value = encodeURIComponent(await sendFile({ endpoint: url, file, type, onProgress, signal }));
    } catch (error) {
      if (signal.aborted) return false;
      runtime.log.error('could not upload a file', error);
      const message = text('form.uploadFailed', '{name} was not uploaded. Choose it again to retry.', { name });
      refuse(message);
      failure = message;
      return false;
    }
    upload.pending = undefined;
    progress.remove();
    status.append(text('form.attached', 'Attached: {name}', { name }));
    button.textContent = text('form.removeFile', 'Remove file');
    return true;
  }

  const upload: Upload = {
    clear,
    sync() {
      const file = input.files?.[0];
      // Dismissing the picker empties the input, which is no wish to drop the file chosen before.
      if (!file || file === chosen) return;
      // Browsers leave the type empty for extensions that they do not know.
      const type = file.type || 'application/octet-stream';
      if (!endpoint) {
        runtime.log.error('nothing takes files here; set forms.host or forms.uploadEndpoint');
        return refuse(text('form.noUploads', 'This form cannot take files. You can send it without one.'));
      }
      if (file.size > LARGEST_UPLOAD_BYTES) return refuse(text('form.fileTooLarge', 'Choose a file of 10 MB or less.'));
      if (!isUploadType(type)) return refuse(text('form.fileType', 'Choose a picture, document, sound or video file.'));
      failure = undefined;
      attachment?.abort();
      attachment = childController(runtime.signal);
      upload.pending = attach(file, type, endpoint, attachment.signal);
    },
    problem(isRequired) {
      const unseen = failure;
      failure = undefined;
      // Where no file can be taken, insisting on one would lose the whole enquiry.
      return unseen ?? (isRequired && endpoint && !chosen ? text('form.chooseFile', 'Choose a file.') : undefined);
    },
  };
  return upload;
}
