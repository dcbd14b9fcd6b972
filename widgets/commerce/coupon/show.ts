import { readAttribute } from '../../../core/helpers/attributes';
import { create } from '../../../core/helpers/create';
import { all } from '../../../core/helpers/dom';
import { childController, scopedClass } from '../../../core/helpers/scope';
import type { WidgetContext } from '../../../core/types';
import css from './coupon.css?text';

const WIDTH = 520;
/** Room for the close button and the print button. */
const FRAME_HEIGHT = 160;

/** The design inside its root's classes, which the site's colours hang on, but without the root's own box. */
function copyOf(coupon: HTMLElement, design: HTMLElement): HTMLElement {
  const copy = create('div', { class: `${coupon.className} porchlight-coupon` }, design.cloneNode(true));
  copy.style.setProperty('display', 'contents', 'important');
  for (const part of all('[id]', copy)) part.removeAttribute('id');
  return copy;
}

/** Shows the coupon in a popup. While it is open, printing the page prints the coupon alone. */
export function showCoupon(coupon: HTMLElement, opener: HTMLElement, runtime: WidgetContext): Promise<unknown> {
  const design = coupon.querySelector<HTMLElement>('.dmCouponDesign');
  if (!design) return Promise.reject(new Error('it has no .dmCouponDesign'));
  const copy = copyOf(coupon, design);
  const content = create('div', { class: 'popupData clearfix' }, copy);
  const showing = childController(runtime.signal);

  if (runtime.$device.get() === 'desktop') {
    const labelled = coupon.querySelector('[print-coupon-message]');
    const label = labelled && readAttribute(labelled, 'print-coupon-message');
    const value = label ?? runtime.text('coupon.print', 'Print Coupon');
    const button = create('input', { type: 'button', class: 'ptOrangeBtn', value });
    button.addEventListener('click', () => print());
    content.append(button);
  }

  runtime.addStyle(css);
  return runtime.open('popup', {
    content,
    opener,
    title: coupon.querySelector('.dmwidget-title')?.textContent?.trim() || runtime.text('coupon.title', 'Coupon'),
    className: 'couponPopupData',
    width: WIDTH,
    height: design.offsetHeight + FRAME_HEIGHT,
    onOpen() {
      for (let node = copy.parentElement; node; node = node.parentElement) {
        scopedClass(node, showing.signal, 'porchlight-around-coupon');
      }
    },
    onClose: () => showing.abort(),
  });
}
