import { oneLine } from '../text/one-line';
import { parseDocument, type SourceDocument } from './html/document';
import { attribute, type Element, findAll, findFirst, textOf } from './html/query';
import { formIdOf, type OwnForm } from './own-forms';

export interface AutoReply {
  formId: string;
  subject: string;
  text: string;
  fromName?: string;
}

/** A page without this has no auto-reply, and need not be parsed. */
export const AUTO_REPLY_SWITCH = 'dmformautoreplyenabled';
/** What the builder writes when the owner has given no name. */
const NO_NAME = 'form-processor';
const MARKUP = /<\/?(p|br|div|span|a|b|i|strong|em)(\s[^<>]*)?\/?>/i;

function asPlainText(message: string): string {
  if (!MARKUP.test(message)) return message.trim();
  const lines = message
    .split(/<br\s*\/?>|<\/(?:p|div|li)>/i)
    .map((line) => textOf(findFirst(parseDocument(`<div>${line}`), 'div')));
  return lines.join('\n').trim();
}

function readAutoReply(form: Element, ownForms: OwnForm[]): AutoReply | [] {
  const field = (name: string) => attribute(findFirst(form, `input[name=${name}]`), 'value') ?? '';
  const text = asPlainText(Buffer.from(field('dmformautoreplymsg'), 'base64').toString());
  if (field(AUTO_REPLY_SWITCH) !== 'true' || !text) return [];
  const name = oneLine(field('dmformautoreplyfrom'));
  const own = ownForms.find(({ element }) => element === findFirst(form, 'form'));
  return {
    formId: own ? formIdOf(own) : (attribute(form, 'id') ?? ''),
    subject: oneLine(field('dmformautoreplysubject')) || 'Thank you for your message',
    text,
    fromName: name === NO_NAME ? undefined : name,
  };
}

/** What the owner has set a page's forms to mail back to a visitor. */
export const readAutoReplies = (page: SourceDocument, ownForms: OwnForm[]): AutoReply[] =>
  findAll(page, '.dmform').flatMap((form) => readAutoReply(form, ownForms));
