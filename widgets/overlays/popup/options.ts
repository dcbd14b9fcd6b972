import type { PopupDesign } from '../../../adapters/platform/popups';
import { toNumber } from '../../../core/helpers/attributes';

/** Give one of `name`, `url`, `content` and `externalApp`. What is set here wins over a named popup's design. */
export interface PopupOptions extends PopupDesign {
  /** A popup in `window.popups`. */
  name?: string;
  /** A page of this site. Beside `name`, it is where an export keeps that popup. */
  url?: string;
  /** A node to show, or its selector. One that is in the page goes back to its place afterwards. */
  content?: Element | string | null;
  /** The address of a page to show in a frame. Default size: 940 by 500. */
  externalApp?: string;
  /** The dialog's name for screen readers. Default: the named popup's title. */
  title?: string;
  className?: string;
  /** Set on the dialog. */
  additionalAttributes?: { name: string; value: string | number }[];
  /** Gets the focus back. With it, the popup shows at once and is busy until its content comes. */
  opener?: HTMLElement;
  /** Called once the content shows. */
  onOpen?(dialog: HTMLElement): void;
  /** Called when a popup that showed its content closes. */
  onClose?(): void;
}

const VIEWPORT_MARGIN = 20;

/** A width or height for a fixed box. Being CSS, it follows the viewport by itself. */
export function toCssSize(size: unknown, fallback: number): string {
  const number = Math.max(0, toNumber(size) ?? 0) || fallback;
  return number < 1 ? `${number * 100}%` : `min(${number}px, 100% - ${VIEWPORT_MARGIN}px)`;
}
