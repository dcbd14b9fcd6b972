import { all } from '../../../core/helpers/dom';
import { prefersReducedMotion } from '../../../core/helpers/motion';
import { onAbort } from '../../../core/helpers/scope';
import type { WidgetContext } from '../../../core/types';
import { startWithProps } from '../../shared/hand-over';
import { onPress } from '../../shared/press';
import { learnArrows } from './arrows';

interface AccordionProps {
  firstExpanded: boolean;
  closeOthers: boolean;
}

interface Item {
  title: HTMLElement;
  panel: HTMLElement;
  arrow: HTMLElement | null;
}

const DURATION_MS = 300;
let panelCount = 0;

function findItems(root: HTMLElement): Item[] {
  return all('[data-grab=accordion-item-container]', root).flatMap((item) => {
    const part = (name: string) => item.querySelector<HTMLElement>(`[data-grab=accordion-item-${name}]`);
    const [title, panel] = [part('title-wrapper'), part('desc')?.parentElement];
    return title && panel ? [{ title, panel, arrow: part('arrow') }] : [];
  });
}

const isOpen = ({ title }: Item) => title.getAttribute('aria-expanded') === 'true';

function start(root: HTMLElement, props: Partial<AccordionProps>, { signal, log }: WidgetContext) {
  const items = findItems(root);
  if (!items.length) log.warn('the accordion has no items');
  const { isFirstDrawnOpen, point } = learnArrows(items.map(({ arrow }) => arrow));

  function show({ title, panel, arrow }: Item, opens: boolean) {
    title.setAttribute('aria-expanded', `${opens}`);
    // With no fixed height, an open panel follows its content. Hidden, its links leave the Tab order.
    Object.assign(panel.style, {
      overflow: 'hidden',
      maxHeight: opens ? 'none' : '0',
      visibility: opens ? '' : 'hidden',
    });
    point(arrow, opens);
  }

  function toggle(item: Item) {
    const opens = !isOpen(item);
    show(item, opens);
    if (prefersReducedMotion()) return;
    item.panel.animate(
      { maxHeight: ['0', `${item.panel.scrollHeight}px`], visibility: ['visible', 'visible'] },
      { duration: DURATION_MS, easing: 'ease-in-out', direction: opens ? 'normal' : 'reverse' },
    );
  }

  for (const [index, item] of items.entries()) {
    const { title, panel, arrow } = item;
    panel.id ||= `porchlight-panel-${++panelCount}`;
    title.setAttribute('aria-controls', panel.id);
    show(item, !index && (props.firstExpanded ?? isFirstDrawnOpen));

    const onTitlePress = () => {
      for (const other of items) if (other === item || (props.closeOthers && isOpen(other))) toggle(other);
    };
    onPress(title, onTitlePress, { signal, keepsDefault: true });
    onAbort(signal, () => {
      point(arrow, !index && isFirstDrawnOpen);
      title.removeAttribute('aria-expanded');
      Object.assign(panel.style, { overflow: '', maxHeight: '', visibility: '' });
    });
  }
}

export default function mount(root: HTMLElement, runtime: WidgetContext): Promise<void> {
  return startWithProps<AccordionProps>(root, runtime, (props, run) => start(root, props, run));
}
