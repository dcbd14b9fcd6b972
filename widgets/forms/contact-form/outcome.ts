import { create } from '../../../core/helpers/create';
import { scopedAttribute, scopedStyle } from '../../../core/helpers/scope';
import type { WidgetContext } from '../../../core/types';

/** Shows the site's own block for an outcome until `signal` aborts. A form that lacks one gets `fallback`. */
export function showOutcome(
  root: HTMLElement,
  outcome: 'success' | 'error',
  fallback: string,
  signal: AbortSignal,
): HTMLElement {
  const block =
    root.querySelector<HTMLElement>(`.dmform-${outcome}`) ??
    root.appendChild(create('div', { class: `dmform-${outcome}`, style: 'display:none' }));
  if (!block.textContent?.trim()) block.append(create('span', { class: 'porchlight-outcome' }, fallback));
  scopedAttribute(block, signal, 'role', outcome === 'error' ? 'alert' : 'status');
  scopedStyle(block, signal, 'display', 'block');
  block.scrollIntoView({ block: 'center' });
  return block;
}

export const showFailure = (root: HTMLElement, until: AbortSignal, { text }: WidgetContext) =>
  showOutcome(root, 'error', text('form.failed', 'Your message was not sent.'), until);
