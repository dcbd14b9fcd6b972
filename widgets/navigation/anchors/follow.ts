import { all } from '../../../core/helpers/dom';
import { childController, onAbort, scopedAttribute, scopedClass, scopedTimeout } from '../../../core/helpers/scope';
import type { WidgetContext } from '../../../core/types';
import { HEADERS } from '../shared/headers';
import { leadsToThisPage, namesAnchor, SELECTED } from '../shared/links';
import { watchSizes } from '../shared/sizes';
import { findTarget } from './target';
import { destinationOf, lineageOf } from './travel';

/** A section counts as reached a little early, since scroll positions are rounded. */
const SLACK = 8;
const SETTLE_MS = 100;

function select(link: HTMLElement, nav: HTMLElement, signal: AbortSignal) {
  for (const other of all(`.${SELECTED}`, nav)) {
    if (other.parentElement?.contains(link)) continue;
    other.classList.remove(SELECTED);
    onAbort(signal, () => other.classList.add(SELECTED));
  }
  scopedClass(link, signal, SELECTED);
  scopedAttribute(link, signal, 'aria-current', 'location');
}

/** Moves a nav's selection to the link of the section being read, and gives it back above the first. */
export async function followSections(nav: HTMLElement, { $page, load, signal }: WidgetContext): Promise<void> {
  const links = all<HTMLAnchorElement>('a.unifiednav__item', nav).filter(
    (link) => namesAnchor(link.hash) && leadsToThisPage(link, $page.get()),
  );
  if (!links.length) return;
  const { effect, scroll } = await load('signals');
  if (signal.aborted) return;
  let sections: { link: HTMLElement; top: number }[] = [];
  let current: HTMLElement | undefined;
  let settling: AbortController | undefined;
  let selection: AbortController | undefined;

  function update(position: number) {
    const link = sections.find(({ top }) => top <= position + SLACK)?.link;
    if (link === current) return;
    current = link;
    selection?.abort();
    selection = childController(signal);
    if (link) select(link, nav, selection.signal);
  }

  function measure() {
    // A short last section never reaches the top of the window, so the end of the page stands for it.
    const end = Math.max(document.documentElement.scrollHeight - innerHeight, 2 * SLACK);
    sections = links
      .flatMap((link) => {
        const target = findTarget(link.hash);
        return target ? { link, top: destinationOf(target) } : [];
      })
      .sort((a, b) => b.top - a.top)
      .map(({ link, top }) => ({ link, top: Math.min(top, end) }));
    update(scrollY);
  }

  // A header that shrinks changes its size in every frame.
  function measureWhenSettled() {
    const isFirst = !settling;
    settling?.abort();
    settling = childController(signal);
    if (isFirst) measure();
    else scopedTimeout(measure, SETTLE_MS, settling.signal);
  }

  watchSizes([...lineageOf(document.querySelector('.dmBody') ?? nav), ...all(HEADERS)], measureWhenSettled, signal);
  effect(() => update(scroll.value), signal);
}
