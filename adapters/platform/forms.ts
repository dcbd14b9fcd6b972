// What the browser and a server agree on about contact forms.
import type { CaptchaSettings } from '../../core/types';

export const contactFormPath = (siteAlias: string) => `/_dm/s/rt/api/public/rt/site/${siteAlias}/contactForm`;

export { NO_SCRIPT_PATH } from './no-script-path';

/** Our host's own: the platform has no upload call. */
export const UPLOADS_PATH = '/_porchlight/uploads';

/** Stays the same when a send is repeated. It is a header so that the body stays as the platform expects it. */
export const SUBMISSION_ID_HEADER = 'Idempotency-Key';

export const LARGEST_UPLOAD_BYTES = 10_485_760;

/** Saved mails are `message`, saved pages `multipart/related` and drawings for a workshop `model`. */
export const isUploadType = (mimeType: string) =>
  /^((image|text|application|audio|video|message|model)\/|multipart\/related)/i.test(mimeType);

/** Our host's answer to a form that names an upload which it no longer holds. */
export const FILE_GONE_STATUS = 410;

/** Tells Netlify Forms which of a site's forms a post is from. */
export const NETLIFY_NAME_FIELD = 'form-name';
export const NETLIFY_SUMMARY_FIELD = 'form_summary';

export type CaptchaProvider = CaptchaSettings['provider'];

/** The field that carries each provider's token. */
export const CAPTCHA_FIELDS: Record<CaptchaProvider, string> = {
  recaptcha: 'g-recaptcha-response',
  'friendly-v1': 'frc-captcha-solution',
  'friendly-v2': 'frc-captcha-response',
};

/** The site's captcha, from our settings or else from the platform's properties. Without a key there is none. */
export function findCaptcha(
  settings: CaptchaSettings | undefined,
  commonProps: Record<string, unknown> = {},
): CaptchaSettings | undefined {
  const props = commonProps as Record<string, string | undefined>;
  const captcha: CaptchaSettings =
    settings ??
    (props['site.widget.form.captcha.type'] === 'friendly_captcha'
      ? { provider: 'friendly-v1', siteKey: props['friendly.captcha.site.key'] }
      : {
          provider: 'recaptcha',
          siteKey: props['captcha.public.key'],
          invisibleSiteKey: props['captcha.invisible.public.key'],
        });
  return captcha.siteKey || captcha.invisibleSiteKey ? captcha : undefined;
}

/** A hidden field that is filled in when the form feeds each integration. */
export const INTEGRATION_FIELDS = {
  google_spreadsheet: 'googleIntegrationUUID',
  constant_contact: 'constantContactIntegrationUUID',
  mail_chimp: 'mailChimpIntegrationUUID',
  webhook: 'webhookURI',
};

/**
 * Named by what is left out, so that a field which an owner added or renamed still counts as an answer.
 * One that the runtime gave a type is an answer whatever its name, such as `type-of-work`.
 */
const PLUMBING =
  /^(label-|type-|integrationMappingType-|dmform[a-z]|mailChimp|constantContact|g-recaptcha-|frc-captcha-)|^(action|submit|form_id|form_title|form-name|form_summary|page_uuid|webhookURI|googleIntegrationUUID|spreadsheetId)$/;

export interface Answer {
  label: string;
  value: string;
  /** The input's type, or `message`, `date`, `dropdown` or `file`. A form sent without scripts has none. */
  type?: string;
}

/** What the visitor filled in, in the form's order. The ticked members of a group make one answer. */
export function readAnswers(payload: URLSearchParams): Answer[] {
  return [...new Set(payload.keys())]
    .filter((name) => !PLUMBING.test(name) || payload.has(`type-${name}`))
    .map((name) => ({
      label: payload.get(`label-${name}`)?.trim() || name,
      value: payload.getAll(name).join(', ').trim(),
      type: payload.get(`type-${name}`) ?? undefined,
    }));
}

/** Answers by label. A label that is repeated, or is among `taken`, gets a number, so that no answer hides another. */
export function answersByLabel(answers: Answer[], taken: string[] = []): Map<string, string> {
  const values = new Map<string, string>();
  for (const { label, value } of answers) {
    let name = label;
    for (let copy = 2; values.has(name) || taken.includes(name); copy++) name = `${label} (${copy})`;
    values.set(name, value);
  }
  return values;
}

// Letters of any script are allowed on both sides, as are punycode and an IP address in brackets.
const ATOM = String.raw`[^\s\p{Cc}<>()[\]\\.,;:@"]+`;
const DOMAIN_LABEL = String.raw`[\p{L}\p{N}][\p{L}\p{M}\p{N}-]*`;
const EMAIL_ADDRESS = new RegExp(
  String.raw`^(${ATOM}(\.${ATOM})*|"[^"\p{Cc}]+")@(\[(\d{1,3}(\.\d{1,3}){3}|IPv6:[\da-f:.]+)\]|(${DOMAIN_LABEL}\.)+([\p{L}\p{M}]{2,500}|xn--[a-z\d-]+))$`,
  'iu',
);

export const isEmailAddress = (text: string) => EMAIL_ADDRESS.test(text);
