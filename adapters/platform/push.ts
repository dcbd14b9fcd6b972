// What the browser, its service worker and a server agree on about push messages.

const notificationsPath = (siteAlias: string) => `/_dm/s/rt/api/public/rt/site/${siteAlias}/notifications`;

/** POST and DELETE name the endpoint in `subEp`. A POST also brings `{ keys }`, without which nothing can be encrypted. */
export const subscriptionsPath = (siteAlias: string) => `${notificationsPath(siteAlias)}/subscriptions`;
/** Gives `{ publicKey }`, the sender's VAPID key in base64url. */
export const publicKeyPath = (siteAlias: string) => `${notificationsPath(siteAlias)}/key`;

/** Browsers look for updates at the address that they registered, so this name carries no hash. */
export const WORKER_FILE = 'push-worker.js';
export const WORKER_PATH = `/_porchlight/${WORKER_FILE}`;
/** No page lies here, so the worker controls none and leaves a site's own worker alone. */
export const WORKER_SCOPE = '/_porchlight/push/';

export interface PushMessage {
  title: string;
  body: string;
  /** A web address, or a path on the site. */
  url?: string;
}
