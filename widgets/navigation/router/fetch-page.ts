import { addressOfReply, contentUrl } from '../../../adapters/platform/pages';
import { createCache } from '../../../core/helpers/cache';
import type { Reply, WidgetContext } from '../../../core/types';
import { type FetchedPage, readPage } from './read-page';

/** After this long, a full load has the browser's own progress and error pages to offer. */
const TIMEOUT_MS = 10_000;

export function createPageFetcher({ $site, $environment, request }: WidgetContext) {
  const { parameters, exported } = $site.get();
  const replies = createCache<Reply>(parameters.CacheSize ?? 10);

  return async (address: string): Promise<FetchedPage & { url: string }> => {
    const key = contentUrl(address, exported);
    const reply = await replies.get(key, () => request(key, { timeout: TIMEOUT_MS, throwError: true }));
    // The owner is changing these pages, or the server says that each visit differs.
    if ($environment.get() !== 'live' || reply.headers.get('cache-control')?.includes('no-store')) replies.delete(key);
    if (new URL(reply.url).origin !== location.origin) throw new Error('it is on another site');
    return { ...readPage(reply), url: addressOfReply(reply.url, address, exported) };
  };
}
