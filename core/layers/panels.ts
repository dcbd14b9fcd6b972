// Date pickers, address lists and the like keep their panel on the body, wherever their field is.
import { isRendered } from '../helpers/dom';
import { onAbort, scopedStyle } from '../helpers/scope';

const TOPMOST = '2147483647';

function isShowing(element: Element): boolean {
  const isEmpty = !element.hasChildNodes() && !element.shadowRoot && element.matches('div,ul');
  return !isEmpty && isRendered(element) && getComputedStyle(element).visibility === 'visible';
}

/**
 * Whatever on the body is not showing now, or is added later, may be such a panel. One that appears while a control
 * of the layer has the focus is raised above the layer. Returns those to leave awake, and a list of those that show.
 */
export function admitPanels(layer: HTMLElement, signal: AbortSignal) {
  const dormant = [...document.body.children].filter((child) => !child.contains(layer) && !isShowing(child));
  const watched = new Set<HTMLElement>();
  const raised = new Set<HTMLElement>();

  function raiseNewcomers() {
    const focused = document.activeElement;
    for (const panel of watched) {
      const isAskedFor = panel.contains(focused) || (focused !== layer && layer.contains(focused));
      if (raised.has(panel) || !isAskedFor || !isShowing(panel)) continue;
      if (/absolute|fixed/.test(getComputedStyle(panel).position)) raised.add(panel);
    }
    // Each time, since plug-ins write their own at every opening.
    for (const panel of raised) if (panel.style.zIndex !== TOPMOST) scopedStyle(panel, signal, 'z-index', TOPMOST);
  }

  const changes = new MutationObserver((records) => {
    for (const { addedNodes } of records) addedNodes.forEach(watch);
    raiseNewcomers();
  });
  function watch(node: Node) {
    if (!(node instanceof HTMLElement) || node.matches('script,style,link,[data-porchlight-guard]')) return;
    watched.add(node);
    changes.observe(node, { attributeFilter: ['style', 'class', 'hidden'] });
  }
  dormant.forEach(watch);
  changes.observe(document.body, { childList: true });
  onAbort(signal, () => changes.disconnect());
  return { dormant, showing: () => [...raised].filter(isShowing) };
}
