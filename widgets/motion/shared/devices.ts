/** Pages made for phones keep the desktop's parallax classes and entrance settings, but use neither. */
export const NOT_ON_PHONES = 'body:not(.dmMobileBody)';
