// Comment counts from Facebook and Disqus.
import { toNumber } from '../../core/helpers/attributes';
import { create } from '../../core/helpers/create';
import { onAbort } from '../../core/helpers/scope';
import type { WidgetContext } from '../../core/types';

/** With no version in the path, the Graph API uses the oldest that the token's app may call. */
const GRAPH_URL = 'https://graph.facebook.com/';

declare global {
  interface Window {
    DISQUSWIDGETS?: { getCount(options: { reset: boolean }): void };
  }
}

export async function countOnFacebook(url: string, token: string, { request, signal }: WidgetContext): Promise<number> {
  const searchParams = { access_token: token, fields: 'engagement', id: url };
  const { text } = await request(GRAPH_URL, { searchParams, signal, throwError: true });
  return toNumber(JSON.parse(text).engagement?.comment_plugin_count) ?? 0;
}

let rescan: Promise<void> | undefined;

export interface DisqusThread {
  shortName: string;
  identifier?: string;
  url?: string;
}

/** Disqus writes its own wording into a marked element. It never does for a thread that it does not know. */
export async function countOnDisqus(
  { shortName, identifier, url }: DisqusThread,
  runtime: WidgetContext,
): Promise<number> {
  if (!/^[a-z\d-]+$/i.test(shortName)) throw new Error(`${shortName} is not a Disqus short name`);
  const marker = create('span', {
    class: 'disqus-comment-count',
    hidden: '',
    'data-disqus-identifier': identifier,
    'data-disqus-url': url,
  });
  const written = new Promise((resolve) => {
    const observer = new MutationObserver(resolve);
    observer.observe(document.body.appendChild(marker), { childList: true });
    onAbort(runtime.signal, () => {
      observer.disconnect();
      marker.remove();
    });
  });
  await runtime.loadScript(`https://${shortName}.disqus.com/count.js`);
  // Counts that come into view together share one request.
  rescan ??= runtime.scheduler.yield().then(() => {
    rescan = undefined;
    window.DISQUSWIDGETS?.getCount({ reset: true });
  });
  await Promise.all([rescan, written]);
  return Number(/\d[\d,.]*/.exec(marker.textContent ?? '')?.[0].replace(/\D/g, '') ?? 0);
}
