import { stringify } from 'csv-stringify/sync';
import { type Answer, answersByLabel } from '../../../adapters/platform/forms';
import type { Database } from '../../database/tables';
import { oneLine } from '../../text/one-line';
import { pendingNotifications } from './outbox';
import { allSubmissions, type Submission } from './submissions';
import { uploadLocation } from './uploads';

const FIXED_COLUMNS = ['Number', 'Received', 'Form', 'Page', 'Captcha'];
const OVERFLOW_COLUMN = 'Other answers';
/** Senders choose the labels, so junk could otherwise make a sheet of any width. */
const MOST_LABEL_COLUMNS = 200;
/** Without it, Excel reads UTF-8 as a legacy encoding. */
const BYTE_ORDER_MARK = '\uFEFF';

const csvLine = (cells: string[]) =>
  stringify([cells], { escape_formulas: true, quoted: true, record_delimiter: 'windows' });

function readableAnswers({ answers }: Submission, dataFolder: string): Answer[] {
  return answers.map(({ label, value, fileName }) => ({
    label: oneLine(label).replace(/:$/, ''),
    value: fileName ? `${fileName} (${uploadLocation(dataFolder, value)})` : value,
  }));
}

/** A row for each submission, and a column for each label. */
export async function* asCsv(database: Database, dataFolder: string): AsyncGenerator<string> {
  const cellsOf = (submission: Submission) =>
    answersByLabel(readableAnswers(submission, dataFolder), [...FIXED_COLUMNS, OVERFLOW_COLUMN]);
  const labels = new Set<string>();
  for await (const submission of allSubmissions(database)) {
    for (const label of cellsOf(submission).keys()) if (labels.size < MOST_LABEL_COLUMNS) labels.add(label);
  }

  yield BYTE_ORDER_MARK + csvLine([...FIXED_COLUMNS, ...labels, OVERFLOW_COLUMN]);
  for await (const submission of allSubmissions(database)) {
    const { id, receivedAt, title, formId, page, captcha } = submission;
    const cells = cellsOf(submission);
    const own = [...labels].map((label) => cells.get(label) ?? '');
    const others = [...cells].filter(([label]) => !labels.has(label)).map((pair) => pair.join(': '));
    yield csvLine([`${id}`, receivedAt, title || formId, page, captcha, ...own, others.join('\n')]);
  }
}

/** For a terminal, which must be given none of a visitor's control characters. */
export async function* asText(database: Database, dataFolder: string): AsyncGenerator<string> {
  for await (const submission of allSubmissions(database)) {
    const { id, receivedAt, title, page, captcha } = submission;
    const heading = [`#${id}`, receivedAt, title, page, captcha === 'unverified' && '[unverified]'];
    const answers = readableAnswers(submission, dataFolder).map(
      ({ label, value }) => `  ${label}: ${value.split('\n').map(oneLine).join('\n    ')}`,
    );
    const pending = (await pendingNotifications(database, id)).map(
      ({ channel, lastError }) => `  (${channel} not delivered yet${lastError ? `: ${lastError}` : ''})`,
    );
    yield `${[heading.filter(Boolean).join('  '), ...answers, ...pending].join('\n')}\n\n`;
  }
}
