import { toNumber } from '../../../core/helpers/attributes';
import { all } from '../../../core/helpers/dom';
import { presentAsButton } from '../../../core/helpers/keyboard';
import { scopedStyle } from '../../../core/helpers/scope';
import type { WidgetContext } from '../../../core/types';
import { onPress } from '../../shared/press';
import { showMorePosts } from '../shared/more-posts';
import css from './blog-list.css?text';
import { loadPosts, MORE_BUTTON } from './posts';
import { showSearchResults } from './search-results';

export default function mount(list: HTMLElement, runtime: WidgetContext): void {
  const { signal } = runtime;
  scopedStyle(list, signal, '--posts-per-row', `${toNumber(list.getAttribute('posts-per-row')) || 3}`);
  scopedStyle(list, signal, '--posts-padding', `${toNumber(list.getAttribute('posts-padding')) ?? 0}px`);
  runtime.addStyle(css);

  all(MORE_BUTTON, list).forEach(presentAsButton);
  const showMore = (button: HTMLElement) =>
    list.hasAttribute('aria-busy') || showMorePosts({ button, add: () => loadPosts(list, runtime) }, runtime);
  onPress(list, showMore, { signal, selector: MORE_BUTTON });
  showSearchResults(list, runtime);
}
