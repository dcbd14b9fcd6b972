import { all } from '../../../core/helpers/dom';
import { scopedAttribute, scopedStyle } from '../../../core/helpers/scope';
import type { WidgetContext } from '../../../core/types';
import css from './before-after.css?text';

const POSITION = '--porchlight-divide';
const START = 50;
const KEY_STEPS: Record<string, number> = {
  ArrowRight: 5,
  ArrowUp: 5,
  ArrowLeft: -5,
  ArrowDown: -5,
  PageUp: 25,
  PageDown: -25,
  End: 100,
  Home: -100,
};

export default function mount(element: HTMLElement, runtime: WidgetContext): void {
  const { signal, text } = runtime;
  const handle = element.querySelector<HTMLElement>('.baf__handle');
  const after = element.querySelector<HTMLElement>('.baf__after');
  if (!handle || !after) throw new Error('it needs a .baf__handle and a .baf__after');
  let position = START;
  let box: DOMRect | undefined;

  const moveTo = (percent: number) => {
    position = Math.min(100, Math.max(0, percent));
    const rounded = Math.round(position);
    element.style.setProperty(POSITION, `${position}%`);
    handle.setAttribute('aria-valuenow', `${rounded}`);
    handle.setAttribute(
      'aria-valuetext',
      text('before-after.value', '{before}% before, {after}% after', { before: rounded, after: 100 - rounded }),
    );
  };
  const follow = ({ clientX }: PointerEvent) => box && moveTo(((clientX - box.left) / box.width) * 100);

  runtime.addStyle(css);
  // The picture is clipped where it lies, whatever offset the site's CSS starts it at.
  for (const part of [after, ...all('img', after)]) scopedStyle(part, signal, 'transform', 'none');
  scopedStyle(after, signal, 'clip-path', `inset(0 0 0 var(${POSITION}))`);
  scopedStyle(handle, signal, 'left', `var(${POSITION})`);
  scopedStyle(handle, signal, 'top', '50%');
  scopedStyle(handle, signal, 'margin', '0');
  scopedStyle(handle, signal, 'transform', 'translate(-50%,-50%)');
  scopedAttribute(handle, signal, 'role', 'slider');
  scopedAttribute(handle, signal, 'tabindex', '0');
  scopedAttribute(handle, signal, 'aria-label', text('before-after.label', 'Compare before and after'));
  moveTo(START);
  // In the editor a drag moves the widget itself.
  if (runtime.$environment.get() === 'editor') return;

  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ) => element.addEventListener(type, listener, { signal });
  let positionAtPress = position;

  on('dragstart', (event) => event.preventDefault());
  on('pointerdown', (event) => {
    if (event.button) return;
    box = element.getBoundingClientRect();
    positionAtPress = position;
    element.setPointerCapture(event.pointerId);
  });
  on('pointermove', follow);
  on('pointerup', (event) => {
    follow(event);
    box = undefined;
  });
  // The finger turned out to be scrolling the page.
  on('pointercancel', () => {
    box = undefined;
    moveTo(positionAtPress);
  });
  on('keydown', (event) => {
    const step = KEY_STEPS[event.key];
    if (!step || event.altKey || event.metaKey) return;
    event.preventDefault();
    moveTo(position + step);
  });
}
