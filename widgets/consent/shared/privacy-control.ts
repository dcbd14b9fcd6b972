/** Global Privacy Control. */
export const asksNotToBeSold = () => (navigator as { globalPrivacyControl?: boolean }).globalPrivacyControl === true;
