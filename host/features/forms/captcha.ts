import { CAPTCHA_FIELDS, type CaptchaProvider, findCaptcha } from '../../../adapters/platform/forms';
import type { Secrets } from '../../config/secrets';
import { fetchConfigured } from '../../server/fetch-configured';
import { Refusal } from '../../server/refusal';
import type { OpenedSite } from '../../site/site';
import { oneLine } from '../../text/one-line';
import { createOpenFormCheck } from './open-forms';
import type { CaptchaVerdict } from './submissions';

export interface Claim {
  payload: URLSearchParams;
  address: string;
  isInvisible: boolean;
  /** Without scripts there can be no token. */
  hasScripts: boolean;
}

interface Verifier {
  url: string;
  request(token: string, secret: string, address: string): RequestInit;
}

const VERIFIERS: Record<CaptchaProvider, Verifier> = {
  recaptcha: {
    url: 'https://www.google.com/recaptcha/api/siteverify',
    request: (response, secret, remoteip) => ({ body: new URLSearchParams({ secret, response, remoteip }) }),
  },
  'friendly-v1': {
    url: 'https://api.friendlycaptcha.com/api/v1/siteverify',
    request: (solution, secret) => ({ body: new URLSearchParams({ secret, solution }) }),
  },
  'friendly-v2': {
    url: 'https://global.frcapi.com/api/v2/captcha/siteverify',
    request: (response, secret) => ({ body: new URLSearchParams({ response }), headers: { 'X-API-Key': secret } }),
  },
};

const VERIFY_MILLISECONDS = 10_000;
/** How the three providers say that the fault is in the owner's keys or account, and not in the visitor's token. */
const OWNERS_FAULT = /secret|sitekey|auth_(required|invalid)|bad.request|quota/;
const LONGEST_REASON = 200;

/** Gives a submission's verdict, or throws a 401 `Refusal`. */
export function createCaptchaCheck(site: OpenedSite, secrets: Secrets): (claim: Claim) => Promise<CaptchaVerdict> {
  const { inbox, captcha: settings, commonProps } = site.config;
  const captcha = findCaptcha(settings, commonProps);
  if (!captcha) return async () => 'none';
  const { provider } = captcha;
  const isOpenForm = createOpenFormCheck(site);

  /** Throws when the provider gives no answer about the token. */
  async function isGenuine(token: string, { address, isInvisible }: Claim): Promise<boolean> {
    const { PORCHLIGHT_CAPTCHA_SECRET, PORCHLIGHT_CAPTCHA_INVISIBLE_SECRET } = secrets;
    const secret =
      (isInvisible && PORCHLIGHT_CAPTCHA_INVISIBLE_SECRET) ||
      PORCHLIGHT_CAPTCHA_SECRET ||
      PORCHLIGHT_CAPTCHA_INVISIBLE_SECRET;
    if (!secret) throw new Error('PORCHLIGHT_CAPTCHA_SECRET is not set');
    const { url, request } = VERIFIERS[provider];
    const response = await fetchConfigured(inbox.captchaVerifyUrl ?? url, {
      ...request(token, secret, address),
      method: 'POST',
      redirect: 'error',
      signal: AbortSignal.timeout(VERIFY_MILLISECONDS),
    });
    const text = await response.text();
    // A verdict on the token, good or bad, comes with 200. Any other status is about the account or the service.
    const { success } = response.status === 200 ? JSON.parse(text) : { success: undefined };
    if (success === true) return true;
    if (success === false && !OWNERS_FAULT.test(text)) return false;
    const reason = oneLine(text.replaceAll(secret, '…')).slice(0, LONGEST_REASON);
    throw new Error(`${provider} answered ${response.status} ${reason}`);
  }

  function unverified(refusal: Refusal): CaptchaVerdict {
    if (inbox.unverified === 'refuse') throw refusal;
    return 'unverified';
  }

  return async (claim) => {
    const token = claim.payload.get(CAPTCHA_FIELDS[provider]);
    const missing = new Refusal(401, 'The captcha is missing or was refused');
    if (!token) {
      if (!claim.hasScripts) return unverified(missing);
      if (await isOpenForm(claim.payload.get('form_id') ?? '')) return 'none';
      throw missing;
    }
    const verdict = await isGenuine(token, claim).catch((error) => {
      console.error(`porchlight: could not verify a captcha: ${error.message}`);
    });
    if (verdict === false) throw missing;
    return verdict ? 'passed' : unverified(new Refusal(503, 'The captcha could not be verified'));
  };
}
