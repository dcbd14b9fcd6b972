/** Where local storage keeps the visitor's choice in `opt-in` mode. */
export const CONSENT_KEY = 'porchlight.consent';
