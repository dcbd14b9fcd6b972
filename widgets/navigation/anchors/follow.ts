import { all } from '../../../core/helpers/dom';
import { childController, onAbort, scopedAttribute, scopedClass, scopedTimeout } from '../../../core/helpers/scope';
import type { WidgetContext } from '../../../core/types';
import { HEADERS } from '../shared/headers';
import { leadsToThisPage, namesAnchor, SELECTED } from '../shared/links';
import { watchScrollLine } from '../shared/scroll-line';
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
export function followSections(nav: HTMLElement, { $page, signal }: WidgetContext): void {
  const links = all<HTMLAnchorElement>('a.unifiednav__item', nav).filter(
    (link) => namesAnchor(link.hash) && leadsToThisPage(link, $page.get()),
  );
  if (!links.length) return;
  const sections = links.map((link) => {
    const section = { link, top: Infinity, isReached: false };
    const report = (isReached: boolean) => {
      section.isReached = isReached;
      update();
    };
    return Object.assign(section, { drawLine: watchScrollLine(undefined, report, signal) });
  });
  let current: HTMLElement | undefined;
  let settling: AbortController | undefined;
  let selection: AbortController | undefined;

  function update() {
    const link = sections.find(({ top, isReached }) => isReached && top < Infinity)?.link;
    if (link === current) return;
    current = link;
    selection?.abort();
    selection = childController(signal);
    if (link) select(link, nav, selection.signal);
  }

  function measure() {
    // A short last section never reaches the top of the window, so the end of the page stands for it.
    const end = Math.max(document.documentElement.scrollHeight - innerHeight, 2 * SLACK);
    for (const section of sections) {
      const target = findTarget(section.link.hash);
      section.top = target ? destinationOf(target) : Infinity;
      section.drawLine(target ? Math.min(section.top, end) - SLACK : Infinity);
    }
    sections.sort((a, b) => b.top - a.top || 0);
  }

  // A header that shrinks changes its size in every frame.
  function measureWhenSettled() {
    const isFirst = !settling;
    settling?.abort();
    settling = childController(signal);
    const until = settling.signal;
    if (isFirst) measure();
    // In the timer itself, measuring would force a layout.
    else scopedTimeout(() => watchSizes([document.documentElement], measure, until), SETTLE_MS, until);
  }

  watchSizes([...lineageOf(document.querySelector('.dmBody') ?? nav), ...all(HEADERS)], measureWhenSettled, signal);
  // A taller window ends the page sooner, and may resize none of those.
  addEventListener('resize', measureWhenSettled, { signal });
}
