interface ChallengeOptions {
  siteKey: string;
  language: string;
  /** Where reCAPTCHA's invisible kind shows its badge. Without it the checkbox is drawn. */
  badge?: 'bottomleft' | 'bottomright' | 'inline';
  /** Hears each token, and an empty string when one expires. */
  onToken(token: string): void;
  onError(cause?: unknown): void;
}

export interface Challenge {
  /** Works towards a token. A checkbox has no such method: only the visitor can tick it. */
  start?(): void;
  /** A token is good for one attempt. */
  reset(): void;
  destroy?(): void;
}

export interface Provider {
  /** As visitors know it. */
  name: string;
  scriptUrl: string;
  /** The class that sites' CSS expects around the challenge. */
  className: string;
  /** Its work takes seconds and never interrupts the visitor, so it is done while they type. */
  startsEarly?: boolean;
  /** Truthy once the script has finished setting itself up. */
  isReady(): unknown;
  render(element: HTMLElement, options: ChallengeOptions): Challenge;
}
