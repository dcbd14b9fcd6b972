import { EVENTS } from '../../../adapters/page/event-names';
import { readAttribute, toNumber } from '../../../core/helpers/attributes';
import { scopedClass, scopedStyle } from '../../../core/helpers/scope';
import type { WidgetContext } from '../../../core/types';
import { onPress } from '../../shared/press';
import { showCoupon } from './show';

export default function mount(coupon: HTMLElement, runtime: WidgetContext): void {
  const { signal, log } = runtime;
  const isEditor = () => runtime.$environment.get() === 'editor';
  const given = readAttribute(coupon, 'expdt');
  const expiry = toNumber(given);
  if (given && expiry === undefined) log.warn(`expdt is not a time in milliseconds: ${given}`);

  function withdrawIfExpired(): boolean {
    if (!expiry || Date.now() < expiry) return false;
    scopedClass(coupon, signal, 'expiredCoupon');
    // The owner still sees it, under its "expired" stamp.
    if (!isEditor()) {
      scopedClass(coupon, signal, 'displayNoneImportant');
      scopedStyle(coupon, signal, 'display', 'none');
    }
    return true;
  }

  const button = coupon.querySelector<HTMLElement>('.dmUseCoupon');
  if (withdrawIfExpired() || !button) return;
  onPress(
    button,
    () => {
      // The page may have been open since before the expiry.
      if (isEditor() || withdrawIfExpired()) return;
      runtime.events.emit(EVENTS.COUPON_CLICK, readAttribute(coupon, 'name'));
      showCoupon(coupon, button, runtime).catch((error) => log.error('could not show the coupon', error));
    },
    { signal },
  );
}
