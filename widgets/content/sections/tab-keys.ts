import { isRightToLeft } from '../../../core/helpers/dom';

type Key = Pick<KeyboardEvent, 'key' | 'altKey' | 'metaKey' | 'preventDefault'>;

/** The tab to which a key leads from the one at `from`, if it is a key of a tab list. */
export function takeTabKey<Tab>(event: Key, list: Element, tabs: Tab[], from: number): Tab | undefined {
  const step = isRightToLeft(list) ? -1 : 1;
  const index = { ArrowRight: from + step, ArrowLeft: from - step, Home: 0, End: -1 }[event.key];
  // With Alt, the arrows are the browser's Back and Forward.
  if (index === undefined || event.altKey || event.metaKey) return;
  event.preventDefault();
  return tabs[(index + tabs.length) % tabs.length];
}
