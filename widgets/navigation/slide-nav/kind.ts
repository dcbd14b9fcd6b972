/** What differs between the menus that a trigger slides open. */
export interface Kind {
  triggers: string;
  /** How far a swipe must go, in pixels. */
  swipeDistance: number;
  /** How long it is still seen after closing. */
  closingMs: number;
  /** Puts it on screen until `whileSeen` aborts, and starts to move it away when `whileOpen` does. */
  show(whileOpen: AbortSignal, whileSeen: AbortSignal, trigger: HTMLElement): void;
  isClosingSwipe(x: number, y: number): boolean;
  isOpeningSwipe?(x: number, y: number, press: PointerEvent): boolean;
}
