import { isAmongHosts, isFileHost } from '../../../adapters/platform/held-back';
import { childController, onAbort } from '../../../core/helpers/scope';
import { webUrl } from '../../../core/helpers/urls';
import type { ThirdParty, WidgetContext } from '../../../core/types';
import type { Prompts } from '../consent-prompts/prompts';

const parse = (address: unknown) => new URL(webUrl(address) ?? location.href);

/** The builder's own file host is the site's too: the script that shows lazy pictures comes from it. */
function isFirstParty(address: string, { settings, $site }: WidgetContext): boolean {
  const { origin, hostname } = parse(address);
  const fileHost = parse($site.get().commonProps['common.resources.cdn.host']);
  const isSites = [location.origin, fileHost.origin].includes(origin) || isFileHost(hostname);
  return isSites || isAmongHosts(hostname, settings.consentExempt);
}

/** The waiting half of `consent.whenGranted`. The page's first call has no arguments, and only starts the service. */
export function createGate(runtime: WidgetContext, prompt: (show: (prompts: Prompts) => void) => void) {
  const { $state } = runtime.consent;
  return (allow?: () => void, signal = runtime.signal, thirdParty?: ThirdParty | string): void => {
    if (!allow || signal.aborted) return;
    const waiting = childController(signal);
    const pass = () => {
      waiting.abort();
      allow();
    };
    onAbort(
      waiting.signal,
      $state.subscribe((state) => state === 'granted' && pass()),
    );
    if (waiting.signal.aborted || !thirdParty) return;
    if (typeof thirdParty === 'string') {
      if (isFirstParty(thirdParty, runtime)) pass();
      return;
    }
    const admit = () => {
      window.porchlightGuard?.admit(thirdParty.element);
      pass();
    };
    prompt(({ showPlaceholder }) => showPlaceholder(thirdParty, admit, waiting.signal));
  };
}
