// The older blog, which was drawn from a feed.
import { aliasOf, FEED_COMMAND } from '../../../adapters/platform/blog';
import { all } from '../../../core/helpers/dom';
import { presentAsButton } from '../../../core/helpers/keyboard';
import { scopedAttribute, scopedStyle } from '../../../core/helpers/scope';
import { webUrl } from '../../../core/helpers/urls';
import type { WidgetContext } from '../../../core/types';
import { onPress } from '../../shared/press';
import { fetchPosts, showMorePosts } from '../shared/more-posts';

const ITEM = '.dmRssItem';
const MORE_BUTTON = '#dmMorePostsButton';

const addressIn = (element: Element, selector = 'a[href]') =>
  webUrl((element.matches(selector) ? element : element.querySelector(selector))?.getAttribute('href'));

/** A post's id, if its link has one, then its alias. The link may be wrapped in a `url` parameter. */
function namesOf(item: Element): string[] {
  const link = new URL(addressIn(item, 'a.dmRssA') ?? location.href);
  const post = new URL(webUrl(link.searchParams.get('url')) ?? link);
  const id = link.searchParams.get('post_id') ?? post.searchParams.get('post_id');
  return [...(id ? [`post_id=${id}`] : []), aliasOf(post.pathname)];
}

async function addItems(button: HTMLElement, runtime: WidgetContext): Promise<HTMLElement[]> {
  const reply = await fetchPosts(
    {
      commandID: FEED_COMMAND,
      _url: button.dataset.url ?? addressIn(button) ?? location.href,
      _morePostsLabel: button.textContent?.trim() ?? '',
      _editor: runtime.$environment.get() === 'editor',
    },
    runtime,
  );
  if (runtime.signal.aborted) return [];
  const shown = new Set(all(ITEM).flatMap(namesOf));
  for (const item of all(ITEM, reply)) if (shown.has(namesOf(item)[0] as string)) item.remove();
  const items = all(ITEM, reply);
  const next = reply.querySelector(MORE_BUTTON);
  button.replaceWith(reply);
  runtime.unmount(button);
  if (next) runtime.mount(next);
  return items;
}

/** On a post's page, the site's home link takes over from the post's own link back to the blog. */
function handOverBackLink(link: HTMLElement, { signal }: WidgetContext): void {
  const address = addressIn(link);
  const homeLinks = all('a.dmHome');
  if (!address || !homeLinks.length) return;
  scopedStyle(link, signal, 'display', 'none');
  for (const home of homeLinks) scopedAttribute(home, signal, 'href', address);
}

export default function mount(element: HTMLElement, runtime: WidgetContext): void {
  if (element.matches(MORE_BUTTON)) {
    if (!element.querySelector('a[href],button')) presentAsButton(element);
    const showMore = (button: HTMLElement) => showMorePosts({ button, add: () => addItems(button, runtime) }, runtime);
    onPress(element, showMore, { signal: runtime.signal, selector: MORE_BUTTON });
  } else {
    handOverBackLink(element, runtime);
  }
}
