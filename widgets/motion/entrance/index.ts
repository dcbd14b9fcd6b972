import type { WidgetContext } from '../../../core/types';
import { enterWhenSeen, hasEntered } from './enter';
import { readEntrance } from './settings';

/** The page's CSS would play the class of that name on top of ours, and on blocks that are already in view. */
const NO_SECOND_ANIMATION = '.animated[data-entered]{animation-name:none}';

/** The state by which a site's own styles and scripts know that a block has come in. */
function markEntered(block: HTMLElement, name: string) {
  block.classList.add('animated');
  if (/^\w+$/.test(name) && !name.endsWith('Combo')) block.classList.add(name);
}

export default function mount(block: HTMLElement, { $device, $environment, addStyle, signal }: WidgetContext): void {
  if (hasEntered(block) || $environment.get() === 'editor') return;
  const entrance =
    readEntrance(block, $device.get()) ??
    // Tablets are often sent the desktop page.
    (block.closest('.dmDesktopBody') && readEntrance(block, 'desktop'));
  if (!entrance) return;
  addStyle(NO_SECOND_ANIMATION);
  enterWhenSeen(block, entrance, () => markEntered(block, entrance.name), signal);
}
