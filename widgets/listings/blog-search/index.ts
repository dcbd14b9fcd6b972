import { SEARCH_PARAMETER } from '../../../adapters/platform/blog';
import { readAttribute } from '../../../core/helpers/attributes';
import { presentAsButton } from '../../../core/helpers/keyboard';
import { scopedAttribute } from '../../../core/helpers/scope';
import type { WidgetContext } from '../../../core/types';
import { onPress } from '../../shared/press';
import { fromSiteRoot, siteAliasOf } from '../shared/requests';

const TRIGGERS = '.dmBlogSearchClickOverlay,.dmBlogSearchIcon';
/** Safari reports the Enter that confirms a composed word under this code, after composing has ended. */
const COMPOSING_KEY_CODE = 229;

/** Exports and saved copies usually lack the search page. A list on this page can then show the results. */
async function findResultsPage(alias: string, runtime: WidgetContext): Promise<string> {
  const page = fromSiteRoot(runtime, alias);
  if (!document.querySelector('.mainBlog')) return page;
  const reply = await runtime.request(page, { throwError: true }).catch(() => undefined);
  return reply?.text.includes(`data-page-alias="${alias}"`) ? page : location.pathname;
}

async function addressOfResults(alias: string, term: string, runtime: WidgetContext): Promise<string> {
  const query = `?${SEARCH_PARAMETER}=${encodeURIComponent(term)}`;
  if (runtime.$site.get().exported) return (await findResultsPage(alias, runtime)) + query;
  if (runtime.$environment.get() === 'live') return `/${alias}${query}`;
  // The flags that make this a preview have to come along.
  const flags = new URLSearchParams(location.search);
  flags.set(SEARCH_PARAMETER, term);
  return `/site/${siteAliasOf(runtime)}/${alias}?${flags}`;
}

export default function mount(root: HTMLElement, runtime: WidgetContext): void {
  const { signal } = runtime;
  const input = root.querySelector('input');
  if (!input) throw new Error('There is no input to search from');
  const alias = (readAttribute(root, 'searchpage') ?? 'blog-search').replace(/^[/\\]+/, '');
  const label = runtime.text('blog.search', 'Search the blog');

  scopedAttribute(root, signal, 'role', 'search');
  scopedAttribute(input, signal, 'enterkeyhint', 'search');
  if (!input.labels?.length && !input.hasAttribute('aria-label')) scopedAttribute(input, signal, 'aria-label', label);
  input.value ||= runtime.queryFlag(SEARCH_PARAMETER) ?? '';
  // The overlay, where there is one, lies over the icon and takes its clicks.
  const button = root.querySelector<HTMLElement>(TRIGGERS);
  if (button) {
    presentAsButton(button);
    scopedAttribute(button, signal, 'aria-label', runtime.text('blog.submitSearch', 'Search'));
  }

  const search = async () => {
    const term = input.value.trim();
    if (!term) return input.focus();
    const address = await addressOfResults(alias, term, runtime);
    if (!signal.aborted) location.assign(address);
  };
  onPress(root, search, { signal, selector: TRIGGERS });
  input.addEventListener(
    'keydown',
    ({ key, isComposing, keyCode }) => key === 'Enter' && !isComposing && keyCode !== COMPOSING_KEY_CODE && search(),
    { signal },
  );
}
