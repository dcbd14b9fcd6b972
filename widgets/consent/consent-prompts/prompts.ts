import type { ThirdParty } from '../../../core/types';

/** What opening the app `consent-prompts` resolves with. */
export interface Prompts {
  /** Offers to load one third party until `signal` aborts. */
  showPlaceholder(thirdParty: ThirdParty, allow: () => void, signal: AbortSignal): void;
  /** It takes the focus only from an `opener`. Unasked, it comes first in the page and leaves the rest usable. */
  showBanner(opener?: HTMLElement): void;
}
