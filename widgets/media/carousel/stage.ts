/** What a way of changing slides has to work with. */
export interface Stage {
  /** Holds the viewport and the controls. */
  frame: HTMLElement;
  /** The window onto the slides. */
  viewport: HTMLElement;
  /** The slides' parent, and the viewport's first child. */
  list: HTMLElement;
  slides: HTMLElement[];
  inView: number;
  /** The slide to start on. Default 0. */
  first?: number;
  isRightToLeft: boolean;
  /** Milliseconds for one change. */
  duration: number;
  /** The frame cuts the viewport down to this many slides. */
  onCrop(shown: number): void;
  /** The visitor has brought this slide into view by hand. */
  onArrive(index: number): void;
  /** The visitor has dragged this many pixels to the right and let go. */
  onSwipe(distance: number): void;
}

/** Brings a slide into view. */
export type Move = (index: number) => void;
