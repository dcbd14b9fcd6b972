import { createHash } from 'node:crypto';
import type { Answer } from '../../../adapters/platform/forms';
import { digestOfFile, hasFile, type UploadFiles } from '../../database/upload-files';
import { MOST_FILES } from './posted-form';

const sha256 = (content: string) => createHash('sha256').update(content).digest('hex');

/** The answers that name an upload by one of this host's keys. */
export const uploadsAmong = (answers: Answer[]) =>
  answers.filter(({ type, value }) => type === 'file' && /^[\da-f]{32}$/.test(value));

/**
 * Equal for repeats of one send. The answers count, as a visitor who saw a time-out may correct the message. A file
 * counts by its content, as it gets a new key each time that it is uploaded.
 */
export async function fingerprintOf(id: string, formId: string, answers: Answer[], files: UploadFiles) {
  const contents = new Map<Answer, string>();
  for (const answer of uploadsAmong(answers).slice(0, MOST_FILES)) {
    if (await hasFile(files, answer.value)) contents.set(answer, await digestOfFile(files, answer.value));
  }
  const compared = answers.map((answer) => ({ ...answer, value: contents.get(answer) ?? answer.value }));
  return sha256(JSON.stringify([id, formId, compared]));
}
