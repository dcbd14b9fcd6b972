import { stringify } from 'csv-stringify/sync';
import { type Answer, answersByLabel } from '../../../../adapters/platform/forms';
import { type Delivery, deliveriesOf } from '../../../database/deliveries';
import type { Store } from '../../../database/store';
import { hasFile, type UploadFiles } from '../../../database/upload-files';
import { oneLine } from '../../../text/one-line';
import { answerLines, readableLabel } from '../readable';
import { allSubmissions, type Submission } from '../submissions';

const FIXED_COLUMNS = ['Number', 'Received', 'Form', 'Page', 'Captcha'];
const OVERFLOW_COLUMN = 'Other answers';
/** Senders choose the labels, so junk could otherwise make a sheet of any width. */
const MOST_LABEL_COLUMNS = 200;
/** Without it, Excel reads UTF-8 as a legacy encoding. */
const BYTE_ORDER_MARK = '\uFEFF';

/** CSV is printed too, so it keeps no control character but tabs and line ends. */
const printable = (cell: string) => cell.replace(/\r(?!\n)/g, '\n').replace(/(?![\t\r\n])\p{Cc}/gu, '');

const csvLine = (cells: string[]) =>
  stringify([cells.map(printable)], { escape_formulas: true, quoted: true, record_delimiter: 'windows' });

async function readableAnswers({ answers }: Submission, files: UploadFiles): Promise<Answer[]> {
  const whereIs = async (key: string) => ((await hasFile(files, key)) ? files.whereIs(key) : 'deleted');
  return Promise.all(
    answers.map(async ({ label, value, fileName }) => ({
      label: readableLabel(label),
      value: fileName ? `${fileName} (${await whereIs(value)})` : value,
    })),
  );
}

function describeDelivery({ channel, recipient, isParked, lastError }: Delivery): string {
  const state = isParked ? 'not delivered, and parked until --retry' : 'not delivered yet';
  return oneLine(`(${channel}${recipient ? ` to ${recipient}` : ''} ${state}${lastError ? `: ${lastError}` : ''})`);
}

/** A row for each submission, and a column for each label. */
export async function* asCsv({ database, files }: Store, since?: Date): AsyncGenerator<string> {
  const cellsOf = async (submission: Submission) =>
    answersByLabel(await readableAnswers(submission, files), [...FIXED_COLUMNS, OVERFLOW_COLUMN]);
  const labels = new Set<string>();
  for await (const submission of allSubmissions(database, since)) {
    for (const label of (await cellsOf(submission)).keys()) if (labels.size < MOST_LABEL_COLUMNS) labels.add(label);
  }

  yield BYTE_ORDER_MARK + csvLine([...FIXED_COLUMNS, ...labels, OVERFLOW_COLUMN]);
  for await (const submission of allSubmissions(database, since)) {
    const { id, receivedAt, title, formId, page, captcha } = submission;
    const cells = await cellsOf(submission);
    const own = [...labels].map((label) => cells.get(label) ?? '');
    const others = [...cells].filter(([label]) => !labels.has(label)).map((pair) => pair.join(': '));
    yield csvLine([`${id}`, receivedAt, title || formId, page, captcha, ...own, others.join('\n')]);
  }
}

/** For a terminal, which must be given none of a visitor's control characters. */
export async function* asText({ database, files }: Store, since?: Date): AsyncGenerator<string> {
  for await (const submission of allSubmissions(database, since)) {
    const { id, receivedAt, title, page, captcha } = submission;
    const heading = [`#${id}`, receivedAt, title, page, captcha === 'unverified' && '[unverified]'];
    const answers = (await readableAnswers(submission, files)).map(({ label, value }) =>
      answerLines(label, value, '    '),
    );
    const undelivered = (await deliveriesOf(database, id)).map(describeDelivery);
    yield `${[heading.filter(Boolean).join('  '), ...answers, ...undelivered].join('\n  ')}\n\n`;
  }
  for (const delivery of await deliveriesOf(database, null)) yield `${describeDelivery(delivery)}\n`;
}
