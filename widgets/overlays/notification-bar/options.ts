export interface NotificationOptions {
  /** HTML from the site's owner. Never pass a visitor's or an API's text. */
  markup: string;
  /** The element that gets the bar and its state classes, or a selector. Default: the page's container. */
  messageContainer?: HTMLElement | string;
  /** Default: `top` when the container is moved, otherwise `bottom`. */
  position?: 'top' | 'bottom';
  /** Whether a top bar pushes the page down instead of lying over it. */
  shouldMoveContainer?: boolean;
  /** Seconds before it shows. */
  delay?: number | string;
  /** Seconds until it goes by itself. It stays while hovered or focused, and for good without this. */
  duration?: number | string | null;
  /** The personalisation rule that asked for it. */
  ruleId?: string | number;
  /** A CSS background. */
  background?: string;
  /** Not called for a bar that another replaces before its turn. */
  onShow?(): void;
}
