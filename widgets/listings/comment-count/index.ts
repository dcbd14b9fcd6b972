import { countOnDisqus, countOnFacebook } from '../../../adapters/services/comments';
import { readAttribute } from '../../../core/helpers/attributes';
import { childController, scopedTimeout } from '../../../core/helpers/scope';
import type { WidgetContext } from '../../../core/types';

const WAIT_MILLISECONDS = 5000;

type Counter = (runtime: WidgetContext) => Promise<number>;

function counterFor(element: HTMLElement, { $site }: WidgetContext): Counter | undefined {
  const url = readAttribute(element, 'data-href');
  const shortName = readAttribute(element, 'data-disqus-short-name');
  const identifier = readAttribute(element, 'data-disqus-id');
  const token = $site.get().commonProps['facebook.accessToken'];
  if (shortName) return (runtime) => countOnDisqus({ shortName, identifier, url }, runtime);
  return url && token ? (runtime) => countOnFacebook(url, `${token}`, runtime) : undefined;
}

/** Resolves with 0 when the service fails or takes too long. */
async function countComments(counter: Counter, runtime: WidgetContext): Promise<number> {
  await runtime.consent.whenGranted(runtime.signal);
  const attempt = childController(runtime.signal);
  const count = await new Promise<number>((resolve) => {
    scopedTimeout(() => resolve(0), WAIT_MILLISECONDS, attempt.signal);
    counter({ ...runtime, signal: attempt.signal }).then(resolve, (error) => {
      if (!attempt.signal.aborted) runtime.log.warn('could not count comments', error);
      resolve(0);
    });
  });
  attempt.abort();
  return count;
}

export default function mount(element: HTMLElement, runtime: WidgetContext): void {
  function show(count: number) {
    if (runtime.signal.aborted) return;
    const label = readAttribute(element, count === 1 ? 'data-comment' : 'data-comments');
    element.textContent = `${count} ${label ?? runtime.text('blog.noCommentLabel', 'value not specified')}`;
  }
  const counter = counterFor(element, runtime);
  if (counter) countComments(counter, runtime).then(show);
  else show(0);
}
