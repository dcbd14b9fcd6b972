// The older blog, which was drawn from a feed.
import { aliasOf, FEED_COMMAND } from '../../../adapters/platform/blog';
import { all } from '../../../core/helpers/dom';
import { presentAsButton } from '../../../core/helpers/keyboard';
import { scopedAttribute, scopedStyle } from '../../../core/helpers/scope';
import { webUrl } from '../../../core/helpers/urls';
import type { WidgetContext } from '../../../core/types';
import { onPress } from '../../shared/press';
import { fetchPosts, resumePosts, showMorePosts } from '../shared/more-posts';
import { keptCount, placeKeeper, returnToPlace } from '../shared/reading-place';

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
  const next = reply.querySelector<HTMLElement>(MORE_BUTTON);
  next?.remove();
  button.before(reply);
  // The page's own button stays, spent or not, since the widget that keeps the reader's place lives as long as it does.
  if (next && items.length) {
    button.dataset.url = next.dataset.url ?? addressIn(next) ?? location.href;
  } else {
    button.dataset.spent = '';
    scopedStyle(button, runtime.signal, 'display', 'none');
  }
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

function offerMore(button: HTMLElement, runtime: WidgetContext): void {
  const { signal } = runtime;
  const count = () => all(ITEM).length;
  const keep = placeKeeper(signal, () => ({ feed: count() }));
  const wanted = keptCount('feed');
  const missing = () => ('spent' in button.dataset ? 0 : wanted - count());

  async function add() {
    const items = await addItems(button, runtime);
    keep();
    return items;
  }

  if (!button.querySelector('a[href],button')) presentAsButton(button);
  onPress(button, () => showMorePosts({ button, add }, runtime), { signal, selector: MORE_BUTTON });
  const resume = () => resumePosts(button, missing, () => addItems(button, runtime), runtime);
  returnToPlace(signal, resume).then((hasGrown) => hasGrown && keep());
}

export default function mount(element: HTMLElement, runtime: WidgetContext): void {
  if (element.matches(MORE_BUTTON)) offerMore(element, runtime);
  else handOverBackLink(element, runtime);
}
