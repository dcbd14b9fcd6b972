import { buffer } from 'node:stream/consumers';
import type { Context } from 'hono';
import { LARGEST_UPLOAD_BYTES } from '../../../adapters/platform/forms';
import { readBody, streamBody } from '../../server/body';
import { Refusal } from '../../server/refusal';

const LARGEST_FORM_BYTES = 1_000_000;
const LARGEST_MULTIPART_BYTES = 3 * LARGEST_UPLOAD_BYTES + LARGEST_FORM_BYTES;
const MOST_FIELDS = 1000;
export const MOST_FILES = 10;

export interface PostedForm {
  payload: URLSearchParams;
  files: [field: string, file: File][];
}

export const isMultipart = ({ req }: Context) => /^multipart\/form-data\b/i.test(req.header('content-type') ?? '');
export const isJson = ({ req }: Context) => /^application\/json\b/i.test(req.header('content-type') ?? '');

function withinLimits(payload: URLSearchParams): URLSearchParams {
  if (payload.size > MOST_FIELDS) throw new Refusal(413, `The form has over ${MOST_FIELDS} fields`);
  return payload;
}

export async function readPayload(context: Context): Promise<URLSearchParams> {
  return withinLimits(
    new URLSearchParams(await readBody(context, LARGEST_FORM_BYTES, 'application/x-www-form-urlencoded')),
  );
}

async function readJson(context: Context): Promise<URLSearchParams> {
  const json = await new Response(await readBody(context, LARGEST_FORM_BYTES)).json().catch(() => undefined);
  if (!json || typeof json !== 'object') throw new Refusal(400, 'The body is not a JSON object');
  const asText = (value: unknown) => (typeof value === 'string' ? value : value === null ? '' : JSON.stringify(value));
  const pairs = Object.entries(json).flatMap(([name, value]) => [value].flat().map((one) => [name, asText(one)]));
  return withinLimits(new URLSearchParams(pairs));
}

async function readMultipart(context: Context): Promise<PostedForm> {
  const body = await buffer(streamBody(context, LARGEST_MULTIPART_BYTES));
  const headers = { 'Content-Type': context.req.header('content-type') as string };
  const parts = await new Response(body, { headers }).formData().catch(() => undefined);
  if (!parts) throw new Refusal(400, 'The body is not multipart/form-data');
  const posted: PostedForm = { payload: new URLSearchParams(), files: [] };
  let textBytes = 0;
  for (const [name, value] of parts) {
    const text = typeof value === 'string' ? value : '';
    textBytes += Buffer.byteLength(name + text);
    posted.payload.append(name, text);
    // A file field that was left empty still sends a part.
    if (typeof value !== 'string' && value.name) posted.files.push([name, value]);
  }
  if (textBytes > LARGEST_FORM_BYTES) throw new Refusal(413, `The form's text is over ${LARGEST_FORM_BYTES} bytes`);
  withinLimits(posted.payload);
  return posted;
}

/** A form in any of the encodings that browsers and owners' scripts send. */
export async function readPostedForm(context: Context): Promise<PostedForm> {
  if (isMultipart(context)) return readMultipart(context);
  return { payload: await (isJson(context) ? readJson(context) : readPayload(context)), files: [] };
}
