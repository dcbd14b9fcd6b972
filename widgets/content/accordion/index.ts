import { all } from '../../../core/helpers/dom';
import { onAbort } from '../../../core/helpers/scope';
import type { WidgetContext } from '../../../core/types';
import { startWithProps } from '../../shared/hand-over';
import { onSharedPress } from '../../shared/shared-press';
import css from './accordion.css?text';
import { learnArrows } from './arrows';
import { fold, ourAnimations } from './fold';

interface AccordionProps {
  firstExpanded: boolean;
  closeOthers: boolean;
}

interface Item {
  box: HTMLElement;
  title: HTMLElement;
  panel: HTMLElement;
  arrow: HTMLElement | null;
  /** As the page has it with no help from us. */
  isServedOpen: boolean;
}

let panelCount = 0;

const hasHeight = (panel: HTMLElement) => panel.clientHeight > 0;

function findItems(root: HTMLElement): Item[] {
  return all('[data-grab=accordion-item-container]', root).flatMap((box) => {
    const part = (name: string) => box.querySelector<HTMLElement>(`[data-grab=accordion-item-${name}]`);
    const [title, panel] = [part('title-wrapper'), part('desc')?.parentElement];
    return title && panel ? [{ box, title, panel, arrow: part('arrow'), isServedOpen: hasHeight(panel) }] : [];
  });
}

const isOpen = ({ panel }: Item) => panel.dataset.porchlightFold === 'open';

/** Whether the page's styles, with ours lifted, have opened or closed a panel or are on their way to. */
function isMovedByPage({ panel, isServedOpen }: Item): boolean {
  for (const animation of ourAnimations(panel)) animation.finish();
  const ours = panel.dataset.porchlightFold;
  delete panel.dataset.porchlightFold;
  const isResizing = (change: Animation) => /height|rows/.test((change as CSSTransition).transitionProperty);
  const isMoved = hasHeight(panel) !== isServedOpen || panel.getAnimations().some(isResizing);
  panel.dataset.porchlightFold = ours;
  return isMoved;
}

function start(root: HTMLElement, props: Partial<AccordionProps>, { signal, log, addStyle }: WidgetContext) {
  const items = findItems(root);
  if (!items.length) log.warn('the accordion has no items');
  const { isFirstDrawnOpen, point } = learnArrows(items.map(({ arrow }) => arrow));
  let isLeftToPage = false;

  function announce({ title, arrow }: Item, opens: boolean) {
    title.setAttribute('aria-expanded', `${opens}`);
    if (!isLeftToPage) point(arrow, opens);
  }

  function show(item: Item, opens: boolean) {
    item.panel.dataset.porchlightFold = opens ? 'open' : item.isServedOpen ? 'shut' : 'closed';
    announce(item, opens);
  }

  function toggle(item: Item) {
    const opens = !isOpen(item);
    // A page saved from a browser holds the height that an earlier script had set.
    item.panel.style.removeProperty('max-height');
    show(item, opens);
    fold(item.panel, opens);
  }

  function undo() {
    for (const [index, { panel, arrow }] of items.entries()) {
      delete panel.dataset.porchlightFold;
      if (!isLeftToPage) point(arrow, !index && isFirstDrawnOpen);
    }
  }

  /** The owner has scripted this accordion. From here on we only add the keys and tell screen readers its state. */
  function leaveToPage() {
    log.info("left an accordion to the page's own script");
    undo();
    isLeftToPage = true;
    for (const item of items) announce(item, hasHeight(item.panel));
  }

  function planPress(item: Item) {
    if (isLeftToPage) return;
    const [markup, style] = [item.box.outerHTML, item.panel.style.cssText];
    return () => {
      if (isLeftToPage) return;
      const isScripted = item.panel.style.cssText !== style || (item.box.outerHTML !== markup && isMovedByPage(item));
      if (isScripted) leaveToPage();
      else for (const other of items) if (other === item || (props.closeOthers && isOpen(other))) toggle(other);
    };
  }

  // A script may also open a panel with no press, for a link or for "Expand all".
  const resizes = new ResizeObserver(() => {
    const isOpenedByPage = ({ panel }: Item) =>
      panel.dataset.porchlightFold === 'closed' && hasHeight(panel) && !ourAnimations(panel).length;
    if (isLeftToPage) for (const item of items) announce(item, hasHeight(item.panel));
    else if (items.some(isOpenedByPage)) leaveToPage();
  });

  addStyle(css);
  for (const [index, item] of items.entries()) {
    const { title, panel } = item;
    panel.id ||= `porchlight-panel-${++panelCount}`;
    title.setAttribute('aria-controls', panel.id);
    // One that is open among closed ones was opened by a script, or by the visitor before we came.
    const isSingledOut = item.isServedOpen && items.some((other) => !other.isServedOpen);
    show(item, isSingledOut || (!index && (props.firstExpanded ?? isFirstDrawnOpen)));
    onSharedPress(title, () => planPress(item), signal);
    resizes.observe(panel);
  }
  onAbort(signal, () => {
    resizes.disconnect();
    undo();
    for (const { title } of items) title.removeAttribute('aria-expanded');
  });
}

export default function mount(root: HTMLElement, runtime: WidgetContext): Promise<void> {
  return startWithProps<AccordionProps>(root, runtime, (props, run) => start(root, props, run));
}
