import { onAbort } from '../../../core/helpers/scope';
import { CONSENT_KEY } from '../../../core/helpers/storage-keys';
import type { WidgetContext } from '../../../core/types';
import type { Prompts } from '../consent-prompts/prompts';
import { asksNotToBeSold } from '../shared/privacy-control';
import { startConsentMode } from './consent-mode';
import { deleteTrackingCookies } from './forget';
import { createGate } from './gate';
import { releaseOnConsent } from './release';
import { offerSettings } from './settings-control';

function followChoice({ consent, local, signal }: WidgetContext) {
  const report = startConsentMode();
  if (consent.$state.get() === 'granted') report(true);
  const stop = consent.$state.listen((choice, before) => {
    report(choice === 'granted');
    if (choice !== 'undecided') window.porchlightGuard?.follow(choice);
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

/** The `opt-in` mode, but for what it draws: a visitor who has chosen needs none of that. */
export function startService(runtime: WidgetContext) {
  let prompts: Promise<Prompts | undefined> | undefined;
  const prompt = (show: (loaded: Prompts) => void) => {
    prompts ??= runtime.open('consent-prompts');
    prompts
      .then((loaded) => loaded && show(loaded))
      .catch((error) => {
        prompts = undefined;
        runtime.log.error('could not ask for consent', error);
      });
  };

  const gate = createGate(runtime, prompt);
  const started = runtime.ready.then(() => {
    // Consent Mode comes first, so that Google's tags know the choice before the gate lets them through.
    followChoice(runtime);
    releaseOnConsent(runtime);
    offerSettings((opener) => prompt(({ showBanner }) => showBanner(opener)), runtime);
    const isUnasked = runtime.consent.$state.get() === 'undecided' && !asksNotToBeSold();
    if (isUnasked && runtime.$environment.get() === 'live') prompt(({ showBanner }) => showBanner());
  });
  return { consent: (...args: Parameters<typeof gate>) => started.then(() => gate(...args)) };
}
