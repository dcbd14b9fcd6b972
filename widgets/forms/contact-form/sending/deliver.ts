import { contactFormPath, readAnswers, SUBMISSION_ID_HEADER, UPLOADS_PATH } from '../../../../adapters/platform/forms';
import type { RequestError, Translate, WidgetContext } from '../../../../core/types';
import { findService, type Service } from './services';

export interface Delivery {
  payload: URLSearchParams;
  id: string;
  hasInvisibleCaptcha: boolean;
}

const LONGEST_PAGE_ADDRESS = 500;

const isWholePage = (text: string) => /^\s*</.test(text) && /<(!doctype|html|head|body|title)\b/i.test(text);

/** Some form services answer 200, and say in JSON that they took nothing. */
function saysItFailed(text: string): boolean {
  try {
    const { ok, success } = JSON.parse(text);
    return [ok, success].some((verdict) => `${verdict}` === 'false');
  } catch {
    return false;
  }
}

const hostOf = ({ settings }: WidgetContext) => settings.forms?.host?.replace(/\/$/, '');

export function canSend({ settings: { forms, staticHost } }: WidgetContext): boolean {
  return !staticHost || !!(forms?.host || forms?.service);
}

/** Neither the platform, a form service nor a static host takes files. */
export function uploadEndpoint(runtime: WidgetContext): string | undefined {
  const { forms, exported, staticHost } = runtime.settings;
  const host = hostOf(runtime) ?? (exported && !staticHost && !findService(runtime.settings) ? '' : undefined);
  return forms?.uploadEndpoint ?? (host === undefined ? undefined : host + UPLOADS_PATH);
}

/** The platform's address, with what only our host reads. */
function hostUrl({ payload, hasInvisibleCaptcha }: Delivery, runtime: WidgetContext): string {
  const host = hostOf(runtime) ?? '';
  const query = new URLSearchParams({ hiddenCaptcha: `${hasInvisibleCaptcha}` });
  // To another origin, the Referer header names only the site.
  if (host) query.set('sentFrom', location.href.replace(/#.*/, '').slice(0, LONGEST_PAGE_ADDRESS));
  const hasFile = readAnswers(payload).some(({ type, value }) => type === 'file' && value);
  if (hasFile && uploadEndpoint(runtime) === host + UPLOADS_PATH) query.set('ownUploads', 'true');
  return `${host}${contactFormPath(encodeURIComponent(runtime.$site.get().parameters.SiteAlias || 'site'))}?${query}`;
}

/** Resolves only once the other side has the message. `id` is left out where a header of ours cannot be sent. */
export async function post(
  { url, answersWithPage }: Pick<Service, 'url' | 'answersWithPage'>,
  body: URLSearchParams | FormData,
  id: string | undefined,
  runtime: WidgetContext,
): Promise<void> {
  const reply = await runtime.request(url, {
    method: 'post',
    body,
    headers: { Accept: 'application/json', ...(id && { [SUBMISSION_ID_HEADER]: id }) },
    throwError: true,
    // Closing a popup must not cut off a message that is on its way.
    signal: undefined,
  });
  if (isWholePage(reply.text) && !answersWithPage) {
    throw new Error(`${url} answered with a web page, so nothing there takes forms; set forms.host or forms.service`);
  }
  if (saysItFailed(reply.text)) throw new Error(`${url} refused the message: ${reply.text.slice(0, 200)}`);
}

export async function deliver(delivery: Delivery, runtime: WidgetContext): Promise<void> {
  const { payload, id } = delivery;
  const service = findService(runtime.settings);
  // A header of our own would need a preflight, which form services need not answer.
  if (service) await post(service, service.bodyOf(payload), undefined, runtime);
  else await post({ url: hostUrl(delivery, runtime) }, payload, id, runtime);
}

/** What the visitor can do about a failure, where the site's general message would not say. */
export function adviceFor({ reason, reply }: RequestError, text: Translate): string {
  if (reason === 'network') return text('form.offline', 'Check your connection, then send again. Your text is kept.');
  if (reason === 'timeout') return text('form.timeout', 'No answer came in time. Send again; your text is kept.');
  if (reply?.status === 429) return text('form.tooMany', 'Too many attempts. Wait a minute, then send again.');
  return reply?.status === 413 ? text('form.tooLong', 'Your message is too long. Shorten it, then send again.') : '';
}
