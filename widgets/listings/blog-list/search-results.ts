import { SEARCH_PARAMETER } from '../../../adapters/platform/blog';
import { all, isRendered } from '../../../core/helpers/dom';
import { childController, onAbort, scopedAttribute, scopedStyle } from '../../../core/helpers/scope';
import type { WidgetContext } from '../../../core/types';
import { failureNotice } from '../shared/more-posts';
import { notice, prepareAnnouncer } from '../shared/notices';
import { holderOf, loadPosts } from './posts';

function isMainList(list: HTMLElement): boolean {
  const lists = all('.mainBlog').filter(isRendered);
  return list === (lists.find((other) => other.getAttribute('list-layout') !== 'recent_posts') ?? lists[0]);
}

/**
 * The platform's server draws the results into the search page. Away from it, the page's main list asks for them,
 * and this resolves with true.
 */
export async function showSearchResults(list: HTMLElement, runtime: WidgetContext): Promise<boolean> {
  const term = runtime.queryFlag(SEARCH_PARAMETER)?.trim();
  if (!term || !runtime.$site.get().exported || !isMainList(list)) return false;

  const announce = prepareAnnouncer();
  const holder = holderOf(list);
  const waiting = childController(runtime.signal);
  scopedAttribute(list, waiting.signal, 'aria-busy', 'true');
  scopedStyle(holder, waiting.signal, 'opacity', '.4');
  list.setAttribute('search-term', term);

  let outcome: HTMLElement;
  try {
    const posts = await loadPosts(list, runtime, { afresh: true });
    const message = posts.length
      ? runtime.text('blog.results', 'Posts about “{term}”', { term })
      : runtime.text('blog.noResults', 'No posts match “{term}”.', { term });
    outcome = notice(message);
    announce(message);
    runtime.mount(holder);
  } catch (error) {
    if (runtime.signal.aborted) return false;
    runtime.log.warn('could not search', error);
    list.setAttribute('search-term', '');
    outcome = failureNotice(runtime);
  }
  waiting.abort();
  holder.before(outcome);
  onAbort(runtime.signal, () => outcome.remove());
  return true;
}
