export const DEFAULT_DATA_FOLDER = '.porchlight-data';

/** A site's name is also its data folder's, and part of a schema's, which PostgreSQL cuts at 63 bytes. */
export const SITE_NAME = /^[a-z\d](?:[\w.-]{0,48}[a-z\d])?$/i;
export const SITE_NAME_RULE = 'up to 50 letters from a to z, digits, and inner dots, dashes or underscores';
