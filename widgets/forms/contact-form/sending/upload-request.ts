import { onAbort } from '../../../../core/helpers/scope';

/** A slow upload may take minutes, so the limit is on silence and not on the whole. */
const STALL_MILLISECONDS = 60_000;

interface UploadRequest {
  endpoint: string;
  file: File;
  type: string;
  onProgress(fraction: number): void;
  signal: AbortSignal;
}

/** Resolves with the file's storage key. `fetch` reports no upload progress, hence XHR. */
export function sendFile({ endpoint, file, type, onProgress, signal }: UploadRequest): Promise<string> {
  return new Promise((resolve, reject) => {
    const url = new URL(endpoint, location.href);
    url.searchParams.set('name', file.name);
    const request = new XMLHttpRequest();
    let timer: ReturnType<typeof setTimeout> | undefined;
    const keepWaiting = () => {
      clearTimeout(timer);
      timer = setTimeout(() => request.abort(), STALL_MILLISECONDS);
    };

    request.upload.onprogress = ({ loaded, total }) => {
      keepWaiting();
      onProgress(loaded / total || 0);
    };
    request.onloadend = () => {
      clearTimeout(timer);
      const { status, response } = request;
      if (status < 300 && typeof response?.key === 'string' && response.key) resolve(response.key);
      else reject(new Error(status ? `${endpoint} answered ${status} with no key` : `${endpoint} did not answer`));
    };
    request.open('POST', url);
    request.responseType = 'json';
    request.setRequestHeader('Content-Type', type);
    request.send(file);
    keepWaiting();
    onAbort(signal, () => request.abort());
  });
}
