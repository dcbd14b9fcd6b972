import { aliasOf, LIST_ATTRIBUTES, LIST_COMMAND, type ListCommand } from '../../../adapters/platform/blog';
import { toNumber } from '../../../core/helpers/attributes';
import { create } from '../../../core/helpers/create';
import { all } from '../../../core/helpers/dom';
import { presentAsButton } from '../../../core/helpers/keyboard';
import type { WidgetContext } from '../../../core/types';
import { fetchPosts } from '../shared/more-posts';

export const POST = '.postArticle';
export const MORE_BUTTON = '.more-posts-text-container';

const linkOf = (post: Element) => post.querySelector('a[data-blog-post-alias]') ?? post.querySelector('a[href]');
const linkedAlias = (post: Element) => aliasOf(linkOf(post)?.getAttribute('href') ?? '');
const identityOf = (post: Element) => linkOf(post)?.getAttribute('data-blog-post-alias') || linkedAlias(post);

/** An empty list comes with no holder. */
export const holderOf = (list: HTMLElement) =>
  list.querySelector<HTMLElement>(':scope>.inner') ?? list.appendChild(create('div', { class: 'inner' }));

function commandFor(list: HTMLElement, shown: HTMLElement[], runtime: WidgetContext): ListCommand {
  const attributes = LIST_ATTRIBUTES.map((name) => [name, list.getAttribute(name) ?? undefined]);
  // A list under a post leaves that post out.
  const skipped = (toNumber(list.getAttribute('skip-post-index')) ?? -1) < 0 ? [] : [aliasOf(location.pathname)];
  return {
    commandID: LIST_COMMAND,
    ...Object.fromEntries(attributes),
    'from-item': shown.length,
    'shown-posts': runtime.$site.get().exported ? [...shown.map(linkedAlias), ...skipped] : undefined,
  };
}

interface Batch {
  afresh?: boolean;
  /** Default: the list's own number. */
  size?: number;
}

/** Adds the next posts to a list, or starts it afresh, and resolves with those that are new. */
export async function loadPosts(
  list: HTMLElement,
  runtime: WidgetContext,
  { afresh, size }: Batch = {},
): Promise<HTMLElement[]> {
  const shown = afresh ? [] : all(POST, list);
  const reply = await fetchPosts(
    { ...commandFor(list, shown, runtime), ...(size && { 'visible-items': `${size}` }) },
    runtime,
  );
  if (runtime.signal.aborted) return [];

  const known = new Set(shown.map(identityOf));
  const fresh = all(POST, reply).filter((post) => !known.has(identityOf(post)) && known.add(identityOf(post)));
  const holder = holderOf(list);
  if (afresh) {
    runtime.unmount(holder);
    holder.replaceChildren();
  }
  holder.append(...fresh);
  for (const post of all(POST, list)) post.classList.toggle('lastArticle', post === holder.lastElementChild);

  // The page's own button is kept while there is a use for it. With nothing new, asking again would bring the same.
  const button = list.querySelector(MORE_BUTTON);
  const next = fresh.length ? reply.querySelector<HTMLElement>(MORE_BUTTON) : null;
  if (!next) button?.remove();
  else if (!button) {
    presentAsButton(next);
    holder.after(next);
  }
  return fresh;
}
