import type { Answer } from '../../../adapters/platform/forms';
import { type ChannelName, queueDelivery } from '../../database/deliveries';
import type { Database, Tables } from '../../database/tables';

export type CaptchaVerdict = Tables['submissions']['captcha'];

export interface NewSubmission {
  /** Equal for repeats of one send, and for nothing else. */
  fingerprint: string;
  formId: string;
  title: string;
  subject: string;
  page: string;
  captcha: CaptchaVerdict;
  answers: StoredAnswer[];
}

interface StoredAnswer extends Answer {
  /** Present when the value is the key of an upload held here. */
  fileName?: string;
}

export interface Submission extends NewSubmission {
  id: number;
  receivedAt: string;
}

type Row = Omit<Submission, 'answers'> & { answers: string };

const BATCH_SIZE = 50;

const fromRow = (row: Row): Submission => ({ ...row, answers: JSON.parse(row.answers) });

export async function hasSubmission(database: Database, fingerprint: string): Promise<boolean> {
  return !!(await database
    .selectFrom('submissions')
    .select('id')
    .where('fingerprint', '=', fingerprint)
    .executeTakeFirst());
}

async function withFileNames(database: Database, answers: Answer[]): Promise<StoredAnswer[]> {
  const keys = answers.flatMap(({ type, value }) => (type === 'file' ? value : []));
  if (!keys.length) return answers;
  const uploads = await database.selectFrom('uploads').select(['key', 'name']).where('key', 'in', keys).execute();
  const names = new Map(uploads.map(({ key, name }) => [key, name]));
  return answers.map((answer) => (answer.type === 'file' ? { ...answer, fileName: names.get(answer.value) } : answer));
}

/** One commit holds the submission, its claim on its files and its notifications. A repeat changes nothing. */
export function storeSubmission(database: Database, submission: NewSubmission, channels: ChannelName[]): Promise<void> {
  return database.transaction().execute(async (transaction) => {
    // Asked first, since a refused insert would use up a number.
    if (await hasSubmission(transaction, submission.fingerprint)) return;
    const answers = await withFileNames(transaction, submission.answers);
    const stored = await transaction
      .insertInto('submissions')
      .values({ ...submission, receivedAt: new Date().toISOString(), answers: JSON.stringify(answers) })
      .onConflict((conflict) => conflict.column('fingerprint').doNothing())
      .returning('id')
      .executeTakeFirst();
    if (!stored) return;
    const submissionId = stored.id;
    for (const { fileName, value } of answers) {
      if (fileName) await transaction.updateTable('uploads').set({ submissionId }).where('key', '=', value).execute();
    }
    for (const channel of channels) await queueDelivery(transaction, { channel, submissionId });
  });
}

export async function getSubmission(database: Database, id: number): Promise<Submission | undefined> {
  const row = await database.selectFrom('submissions').selectAll().where('id', '=', id).executeTakeFirst();
  return row && fromRow(row);
}

/** Oldest first, a few in memory at a time. */
export async function* allSubmissions(database: Database, since?: Date): AsyncGenerator<Submission> {
  const batch = database
    .selectFrom('submissions')
    .selectAll()
    .where('receivedAt', '>=', since?.toISOString() ?? '')
    .orderBy('id')
    .limit(BATCH_SIZE);
  let after: number | undefined = 0;
  while (after !== undefined) {
    const rows: Row[] = await batch.where('id', '>', after).execute();
    yield* rows.map(fromRow);
    after = rows.at(-1)?.id;
  }
}
