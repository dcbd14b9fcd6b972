// Forms that the runtime did not send: the builder's with scripts off, and owners' own.

import type { Context, MiddlewareHandler } from 'hono';
import {
  type Answer,
  LARGEST_UPLOAD_BYTES,
  NO_SCRIPT_PATH,
  readAnswers,
  SUBMISSION_ID_HEADER,
} from '../../../adapters/platform/forms';
import { formIdOf, isAdoptedPath } from '../../pages/own-forms';
import { clientAddress } from '../../server/client-address';
import type { SiteRateLimit } from '../../server/rate-limit';
import { Refusal, toRefusal } from '../../server/refusal';
import { findPage } from '../../site/pages';
import type { OpenedSite } from '../../site/site';
import { type AdoptedForm, createAdoptedForms } from './adopted-forms';
import { isJson, isMultipart, MOST_FILES, type PostedForm, readPostedForm } from './posted-form';
import { receiptPage } from './receipt-page';
import type { Receive } from './receive';

const BUILDERS_FIELD = /^(label-)?dmform/;
const RESERVED_PATH = /^\/(_dm|_porchlight|rts|api)\//;
/** Tokens for a captcha of the owner's, whose secret this host lacks. */
const OWNERS_TOKEN = /captcha|turnstile/i;

export interface Intake {
  origins: MiddlewareHandler;
  receive: Receive;
  limitUploads: SiteRateLimit;
  /** Resolves with the file's key. */
  storeFile(file: File): Promise<string>;
}

/** Gives an owner's form the labels and types that the runtime would have sent. */
function describeAnswers(payload: URLSearchParams, form: AdoptedForm) {
  const { fields, title } = form;
  for (const name of [...payload.keys()]) {
    if (OWNERS_TOKEN.test(name) && !fields.some((field) => field.name === name)) payload.delete(name);
  }
  for (const { name, label, type, isDecoy } of fields) {
    if (type === 'password' || (isDecoy && !payload.get(name))) payload.delete(name);
    if (!payload.get(`label-${name}`)) payload.set(`label-${name}`, label);
    payload.set(`type-${name}`, type);
  }
  payload.set('form_id', formIdOf(form));
  payload.set('form_title', title);
}

/** Each file becomes an answer of its own, since one field may hold several. */
async function attachFiles({ payload, files }: PostedForm, { storeFile }: Intake) {
  if (files.length > MOST_FILES) throw new Refusal(413, `The form has over ${MOST_FILES} files`);
  if (files.some(([, { size }]) => size > LARGEST_UPLOAD_BYTES)) throw new Refusal(413, 'A file is over 10 MB');
  const filled = new Set<string>();
  for (const [index, [field, file]] of files.entries()) {
    const name = filled.has(field) ? `${field}-${index}` : field;
    filled.add(field);
    payload.set(name, await storeFile(file));
    payload.set(`label-${name}`, payload.get(`label-${field}`) ?? field);
    payload.set(`type-${name}`, 'file');
  }
}

const wantsJson = (context: Context) => isJson(context) || !!context.req.header('accept')?.includes('application/json');

/** Takes a POST to any path, and passes on what is no form of this site's. */
export function takePlainPosts(site: OpenedSite, intake: Intake): MiddlewareHandler {
  const { config } = site;
  const adoptedForms = createAdoptedForms(site);
  const reported = new Set<string>();

  /** The visitor gets their text back, and the owner learns what is missing. */
  function refuseStray(path: string) {
    if (!reported.has(path))
      console.warn(
        `porchlight: a message was not stored; to take in its form, add ${JSON.stringify(path)} to forms.adopt`,
      );
    reported.add(path);
    return new Refusal(404, 'This form cannot send messages. Please get in touch another way.');
  }

  async function thank(context: Context, form?: AdoptedForm) {
    if (wantsJson(context)) return context.json({ ok: true, success: true });
    const next = form?.fields.length && form.path && encodeURI(form.path);
    return next && (await findPage(site, next))
      ? context.redirect(next, 303)
      : context.html(receiptPage(context, config));
  }

  return async (context, next) => {
    const { path, method } = context.req;
    const isAdopted = isAdoptedPath(site, path);
    if (!isAdopted && method !== 'POST') return next();
    const isReserved = !isAdopted && path !== NO_SCRIPT_PATH && RESERVED_PATH.test(path);
    // Only where it matters, since the first answer waits for the site's pages to be read.
    const findStray = () => adoptedForms.findStray(path);
    if (isReserved && !(await findStray())) return next();
    const address = clientAddress(context, config.trustedProxies);
    let answers: Answer[] = [];
    context.header('Cache-Control', 'no-store');
    try {
      if (method === 'OPTIONS') return await intake.origins(context, next);
      if (isMultipart(context)) {
        if (!isAdopted && !(await findStray()) && !(await adoptedForms.hasAny())) return context.notFound();
        await intake.limitUploads(address);
      }
      const posted = await readPostedForm(context);
      const { payload } = posted;
      const form = await adoptedForms.find(path, payload);
      const isTaken = form || (!isReserved && [...payload.keys()].some((name) => BUILDERS_FIELD.test(name)));
      const stray = isTaken ? undefined : await findStray();
      const described = isTaken ? form : stray;
      if (!isTaken && !stray) return context.notFound();
      if (described) describeAnswers(payload, described);
      answers = readAnswers(payload);
      if (!isTaken) throw refuseStray(stray?.path ?? path);

      // Such a form has no id of its own. With the day for one, reloading the receipt stores nothing new.
      const id = context.req.header(SUBMISSION_ID_HEADER) || `${address} ${new Date().toDateString()}`;
      await intake.origins(context, async () => {
        // Said openly, since a browser's autofill may be what filled it in.
        if (form?.honeypot && payload.get(form.honeypot))
          throw new Refusal(400, 'A field that must stay empty is filled in');
        await attachFiles(posted, intake);
        await intake.receive(context, payload, { id, hasScripts: false, isOpen: form && !form.hasCaptcha });
      });
      return await thank(context, form);
    } catch (error) {
      const { message, status, headers } = toRefusal(error, context);
      if (wantsJson(context)) return context.json({ ok: false, error: message }, status, headers);
      const isFileAtFault = status === 413 && isMultipart(context);
      return context.html(receiptPage(context, config, { answers, isFileAtFault }), status, headers);
    }
  };
}
