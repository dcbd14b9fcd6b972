import type { Config } from '../../config/schema';
import { readAutoReplies } from '../../pages/auto-replies';
import type { SourceDocument } from '../../pages/html/document';
import type { Note } from './report';

const ADVICE =
  'A form is set to mail each visitor a reply. None is sent unless porchlight serve takes the form, with mail and inbox.autoReply set.';

export function checkAutoReplies(page: SourceDocument, { inbox }: Config, note: Note): void {
  if (!inbox.autoReply && readAutoReplies(page, []).length) note('needs-server', 'auto-reply', ADVICE);
}
