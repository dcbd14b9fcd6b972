export interface LayerOptions {
  /** The drawer, dialog or lightbox. It must be visible or about to be, since it takes the focus. */
  element: HTMLElement;
  /** Aborting it closes the layer. */
  signal: AbortSignal;
  /** Asked to close, by Escape, by a page swap or by a return through the back/forward cache. It should abort `signal`. */
  onDismiss(): void;
  /** Parts outside `element` that stay usable, such as a mask or a close button. */
  companions?: HTMLElement[];
  /** Gets the focus back. Default: whatever had it. Safari does not focus a clicked button, so name it. */
  opener?: HTMLElement;
}

/** Changes `inert` over several tasks. */
export interface InertQueue {
  /** Makes an element inert until `signal` aborts. */
  hold(element: Element, signal: AbortSignal): void;
  /** Makes all the changes that are waiting. */
  finish(): void;
}
