import type { WidgetContext } from '../../../core/types';
import { TAKING_PLACE } from './one-at-a-time';

/** Closes the page's popup or bar, whoever opened it, and calls `giveWay` when the next one comes. */
export function takePlace(
  name: 'popup' | 'notification-bar',
  giveWay: () => void,
  { close, events, signal }: WidgetContext,
): void {
  close(name);
  events.emit(TAKING_PLACE, name);
  events.on(TAKING_PLACE, (other) => other === name && giveWay(), signal);
}
