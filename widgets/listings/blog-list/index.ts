import { toNumber } from '../../../core/helpers/attributes';
import { all } from '../../../core/helpers/dom';
import { presentAsButton } from '../../../core/helpers/keyboard';
import { scopedStyle } from '../../../core/helpers/scope';
import type { WidgetContext } from '../../../core/types';
import { onPress } from '../../shared/press';
import { resumePosts, showMorePosts } from '../shared/more-posts';
import { keptCount, placeKeeper, returnToPlace } from '../shared/reading-place';
import css from './blog-list.css?text';
import { loadPosts, MORE_BUTTON, POST } from './posts';
import { showSearchResults } from './search-results';

export default function mount(list: HTMLElement, runtime: WidgetContext): void {
  const { signal } = runtime;
  scopedStyle(list, signal, '--posts-per-row', `${toNumber(list.getAttribute('posts-per-row')) || 3}`);
  scopedStyle(list, signal, '--posts-padding', `${toNumber(list.getAttribute('posts-padding')) ?? 0}px`);
  runtime.addStyle(css);

  const name = `blog ${all('.mainBlog').indexOf(list)}`;
  const count = () => all(POST, list).length;
  const keep = placeKeeper(signal, () => ({ [name]: count() }));

  async function add() {
    const posts = await loadPosts(list, runtime);
    keep();
    return posts;
  }

  async function resume() {
    const wanted = keptCount(name);
    const isSearch = await showSearchResults(list, runtime);
    const missing = () => (list.querySelector(MORE_BUTTON) ? wanted - count() : 0);
    const hasGrown = await resumePosts(list, missing, (size) => loadPosts(list, runtime, { size }), runtime);
    return isSearch || hasGrown;
  }

  all(MORE_BUTTON, list).forEach(presentAsButton);
  const showMore = (button: HTMLElement) => list.hasAttribute('aria-busy') || showMorePosts({ button, add }, runtime);
  onPress(list, showMore, { signal, selector: MORE_BUTTON });
  returnToPlace(signal, resume).then((isRedrawn) => isRedrawn && keep());
}
