import type { ConsentChoice } from '../../../core/types';

/** What the guard offers the service `consent`. A page from another server may have no guard. */
export interface Guard {
  follow(choice: ConsentChoice): void;
  /** The visitor has pressed the placeholder of this element. */
  admit(element: Element): void;
}

declare global {
  interface Window {
    porchlightGuard?: Guard;
  }
}
