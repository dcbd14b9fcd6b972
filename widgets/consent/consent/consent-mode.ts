// Google Consent Mode, and Global Privacy Control as it bears on it.

import { asksNotToBeSold } from '../shared/privacy-control';

interface GoogleGlobals {
  dataLayer?: unknown[];
  google_tag_manager?: unknown;
}

/** Google's tags take a command only in the form of an `arguments` object. */
function command(..._: unknown[]): IArguments {
  // biome-ignore lint/complexity/noArguments: see above
  return arguments;
}

/** Declares everything denied, and returns the function that reports the visitor's choice. */
export function startConsentMode(): (isGranted: boolean) => void {
  const page = window as GoogleGlobals;
  let sent = 0;

  function send(kind: 'default' | 'update', isGranted: boolean) {
    const advertising = isGranted && !asksNotToBeSold() ? 'granted' : 'denied';
    const entry = command('consent', kind, {
      analytics_storage: isGranted ? 'granted' : 'denied',
      ad_storage: advertising,
      ad_user_data: advertising,
      ad_personalization: advertising,
    });
    page.dataLayer ??= [];
    // Until Google's script has read the queue, ours go ahead of the `config` that the page has already put there.
    if (page.google_tag_manager) page.dataLayer.push(entry);
    else page.dataLayer.splice(sent++, 0, entry);
  }

  send('default', false);
  return (isGranted) => send('update', isGranted);
}
