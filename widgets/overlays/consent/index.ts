import { isAmongHosts } from '../../../adapters/platform/held-back';
import { onAbort } from '../../../core/helpers/scope';
import { CONSENT_KEY } from '../../../core/helpers/storage-keys';
import { webUrl } from '../../../core/helpers/urls';
import type { WidgetContext } from '../../../core/types';
import { asksNotToBeSold, startConsentMode } from './consent-mode';
import { deleteTrackingCookies } from './forget';
import { releaseOnConsent } from './release';
import { offerSettings } from './settings-control';

/** The builder's own file host is the site's too: the script that shows lazy pictures comes from it. */
function isFirstParty(address: string, { settings, $site }: WidgetContext): boolean {
  const { origin, hostname } = new URL(webUrl(address) ?? location.href);
  const isOwn = [location.origin, $site.get().commonProps['common.resources.cdn.host']].includes(origin);
  return isOwn || isAmongHosts(hostname, settings.consentExempt);
}

function followChoice({ consent, local, signal }: WidgetContext) {
  const report = startConsentMode();
  if (consent.$state.get() === 'granted') report(true);
  const stop = consent.$state.listen((choice, before) => {
    report(choice === 'granted');
    if (before !== 'granted') return;
    deleteTrackingCookies();
    // A script that has run cannot be called back.
    location.reload();
  });
  onAbort(signal, stop);
  // The choice may have changed in another tab, or on a later page before the visitor came back.
  const catchUp = () => {
    const stored = local.get(CONSENT_KEY);
    if (stored === 'granted' || stored === 'denied') consent.choose(stored);
  };
  for (const type of ['storage', 'pageshow']) addEventListener(type, catchUp, { signal });
}

function start(runtime: WidgetContext) {
  followChoice(runtime);
  releaseOnConsent(runtime);
  offerSettings((opener) => runtime.calls.make('banner', [opener]), runtime);
  const isUnasked = runtime.consent.$state.get() === 'undecided' && !asksNotToBeSold();
  if (isUnasked && runtime.$environment.get() === 'live') runtime.calls.make('banner');
}

/** The `opt-in` mode, but for what it draws: a visitor who has chosen needs no renderer. */
export default function open(_: undefined, runtime: WidgetContext): void {
  const { calls, consent, signal } = runtime;
  calls.answer('mayLoad', (url: string) => isFirstParty(url, runtime) || consent.whenGranted(signal), signal);
  calls.answer('consent', () => start(runtime), signal);
}
