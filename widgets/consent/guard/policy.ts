// Who may be contacted, and by whom.
import { isAmongHosts, isFileHost } from '../../../adapters/platform/held-back';
import { CONSENT_KEY } from '../../../core/helpers/storage-keys';
import type { ConsentChoice, Settings } from '../../../core/types';
import { asksNotToBeSold } from '../shared/privacy-control';

const OWN_URL = (document.currentScript as HTMLScriptElement).src;
const RUNTIME_FOLDER = new URL('.', OWN_URL).href;
const { consentExempt }: Settings = JSON.parse(document.getElementById('porchlight-config')?.textContent ?? '{}');

export function storedChoice(): string | null {
  try {
    return localStorage.getItem(CONSENT_KEY);
  } catch {
    // Storage is blocked, so nothing has been stored.
    return null;
  }
}

let choice = storedChoice() ?? (asksNotToBeSold() ? 'denied' : undefined);
const waiting: (() => void)[] = [];
/** Elements whose placeholder has been pressed. */
export const admitted: Element[] = [];

export const isGranted = () => choice === 'granted';

function hostOf(address: unknown): string | undefined {
  try {
    const { protocol, host, hostname } = new URL(`${address}`, document.baseURI);
    return /^(http|ws)s?:$/.test(protocol) && host !== location.host ? hostname : undefined;
  } catch {
    return undefined;
  }
}

/** The host of an address, if it is a third party's. */
export function thirdPartyOf(address: unknown): string | undefined {
  const host = hostOf(address);
  if (!host || isFileHost(host) || isAmongHosts(host, consentExempt)) return undefined;
  return host === hostOf(window.rtCommonProps?.['common.resources.cdn.host'] ?? '') ? undefined : host;
}

export const mustWait = (address: unknown) => !isGranted() && !!thirdPartyOf(address);

/** The files of the functions that have called the guard, nearest first. */
function callers(): string[] {
  const engine = Error as { stackTraceLimit?: number };
  const limit = engine.stackTraceLimit;
  // The guard and jQuery can fill the usual ten by themselves.
  engine.stackTraceLimit = 50;
  const { stack = '' } = new Error();
  engine.stackTraceLimit = limit;
  return (stack.match(/https?:\/\/[^\s)]+/g) ?? []).filter((url) => !url.startsWith(OWN_URL));
}

/** Our widgets ask the visitor themselves, and a form must reach its service whatever the choice. */
export function isCalledByRuntime(): boolean {
  const [nearest = ''] = callers();
  return nearest.startsWith(RUNTIME_FOLDER) && !nearest.startsWith(`${RUNTIME_FOLDER}jquery`);
}

/** A third party's script runs only after its placeholder was pressed, and nobody can list the hosts that it needs. */
export const isCalledByAdmitted = () => !!admitted.length && callers().some(thirdPartyOf);

export const mustHold = (address: unknown) => mustWait(address) && !isCalledByRuntime() && !isCalledByAdmitted();

/** Resolves with whether the visitor has accepted, as soon as they have chosen. */
export function whenChosen(): Promise<boolean> {
  return new Promise((resolve) => {
    const answer = () => resolve(isGranted());
    if (choice) answer();
    else waiting.push(answer);
  });
}

export function choose(chosen: ConsentChoice): void {
  choice = chosen;
  for (const answer of waiting.splice(0)) answer();
}
