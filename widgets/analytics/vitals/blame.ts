import { type Blame, LONGEST_NAME } from '../../../adapters/platform/vitals';
import type { Runtime, WidgetInstance } from '../../../core/types';

/** Made of ids, tags and classes alone, so it holds nothing that the page shows or the visitor typed. */
function selectorOf(element: Element): string {
  const anchor = element.closest('[id]:not([id=""],html,body)');
  const id = anchor ? `#${anchor.getAttribute('id')}` : '';
  if (anchor === element) return element.localName + id;
  const [firstClass] = element.classList;
  return `${id} ${element.localName}${firstClass ? `.${firstClass}` : ''}`.trim();
}

export function blame(node: Node | null | undefined, runtime: Pick<Runtime, 'widgets'>): Blame {
  const element = node instanceof Element ? node : node?.parentElement;
  if (!element) return {};
  let innermost: WidgetInstance | undefined;
  for (const widget of runtime.widgets()) {
    // Those on the body are around everything, and so explain nothing.
    const isAround = widget.element !== document.body && widget.element.contains(element);
    if (isAround && !(innermost && widget.element.contains(innermost.element))) innermost = widget;
  }
  return { element: selectorOf(element).slice(0, LONGEST_NAME), widget: innermost?.name.slice(0, LONGEST_NAME) };
}
