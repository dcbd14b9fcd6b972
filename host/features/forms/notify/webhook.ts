import { createHmac } from 'node:crypto';
import { SUBMISSION_ID_HEADER } from '../../../../adapters/platform/forms';
import { childController, scopedTimeout } from '../../../../core/helpers/scope';
import { DeliveryError } from '../../../errors';
import { fetchConfigured } from '../../../server/fetch-configured';
import type { Resources } from '../../../server/resources';
import type { OpenedSite } from '../../../site/site';
import type { Submission } from '../submissions';
import { downloadUrl } from '../upload-files';

const TIMEOUT_MILLISECONDS = 15_000;
/** The refusals that mean "not now". */
const PASSING = [408, 409, 423, 425, 429];
/** Google Apps Script runs the script, and then redirects here for what it printed. */
const APPS_SCRIPT_RESULTS = 'script.googleusercontent.com';
const LOGIN_PAGE = /log[-_]?[io]n|sign[-_]?in|\b(o?auth|authorize|sso)\b/i;

/** Throws unless the reply means that the enquiry was taken. */
function judge({ ok, status, headers, url }: Response): void {
  if (ok) return;
  const location = headers.get('location');
  const target = location && URL.parse(location, url);
  if (status >= 400 || !target) {
    throw new DeliveryError(`it answered ${status}`, { isFinal: status < 500 && !PASSING.includes(status) });
  }
  const { host, pathname } = target;
  if (status === 302 && host === APPS_SCRIPT_RESULTS) return;
  if (status === 303 && !LOGIN_PAGE.test(host + pathname)) return;
  // The path is left out, since a webhook's is often its secret.
  throw new DeliveryError(`it answered ${status}, a redirect to ${host}, so it may not have the enquiry`, {
    isFinal: true,
  });
}

export async function callWebhook(
  url: string,
  { fingerprint, id, receivedAt, formId, title, subject, page, captcha, answers }: Submission,
  site: OpenedSite,
  { secrets, signal }: Resources,
): Promise<void> {
  const linked = answers.map((answer) =>
    answer.fileName ? { ...answer, url: downloadUrl(site, answer.value) } : answer,
  );
  const body = JSON.stringify({ id, receivedAt, formId, title, subject, page, captcha, answers: linked });
  const headers = new Headers({ 'Content-Type': 'application/json', [SUBMISSION_ID_HEADER]: fingerprint });
  const secret = secrets.PORCHLIGHT_WEBHOOK_SECRET;
  if (secret) headers.set('Porchlight-Signature', `sha256=${createHmac('sha256', secret).update(body).digest('hex')}`);

  const call = childController(signal);
  scopedTimeout(() => call.abort(new Error('no answer in time')), TIMEOUT_MILLISECONDS, call.signal);
  try {
    // Following a redirect would send the enquiry to an address that is not in the config.
    judge(await fetchConfigured(url, { method: 'POST', headers, body, redirect: 'manual', signal: call.signal }));
  } finally {
    call.abort();
  }
}
