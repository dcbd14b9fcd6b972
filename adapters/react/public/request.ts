import { useCallback, useState } from 'react';
import { type CachedRequestOptions, cachedRequest } from '../../package/request';
import { useScopedEffect } from './behaviour';
import { useByContent } from './provider';

export interface UseRequestOptions extends Pick<CachedRequestOptions, 'credentials' | 'timeout' | 'retry'> {
  headers?: Record<string, string>;
}

export type RequestState<Data> = {
  /** Asks the server again. The last `data` stays meanwhile. */
  reload(): void;
} & (
  | { status: 'idle' | 'loading'; data?: Data; error?: undefined }
  | { status: 'ready'; data: Data; error?: undefined }
  | { status: 'failed'; data?: undefined; error: Error }
);

/** The JSON at `url`. Components that ask for the same share one request and its answer. With no `url` it is idle. */
export function useRequest<Data = unknown>(
  url: string | null | undefined,
  options: UseRequestOptions = {},
): RequestState<Data> {
  const wanted = useByContent({ url, options });
  const [reloading, setReloading] = useState<{ of: typeof wanted }>();
  const attempt = reloading?.of === wanted ? reloading : undefined;
  const [last, setLast] = useState<{ of: typeof wanted; attempt: unknown; data?: Data; error?: Error }>();
  const reload = useCallback(() => setReloading({ of: wanted }), [wanted]);

  useScopedEffect(
    (signal) => {
      if (!url) return;
      const settle = (outcome: { data?: Data; error?: Error }) =>
        signal.aborted || setLast({ of: wanted, attempt, ...outcome });
      cachedRequest<Data>(url, { ...options, reload: !!attempt }).then(
        (data) => settle({ data }),
        (error) => settle({ error }),
      );
    },
    [wanted, attempt],
  );

  if (last?.of !== wanted) return { status: url ? 'loading' : 'idle', reload };
  if (last.attempt !== attempt) return { status: 'loading', data: last.data, reload };
  return last.error
    ? { status: 'failed', error: last.error, reload }
    : { status: 'ready', data: last.data as Data, reload };
}
