import type { Answer } from '../../../adapters/platform/forms';
import type { Database } from '../../database/open';

export type CaptchaVerdict = 'none' | 'passed' | 'unverified';
export type ChannelName = 'email' | 'webhook';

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

const SELECT = `SELECT id, fingerprint, received_at AS receivedAt, form_id AS formId, title, subject, page, captcha, answers
  FROM submissions`;

const fromRow = (row: Row): Submission => ({ ...row, answers: JSON.parse(row.answers) });

export function hasSubmission(database: Database, fingerprint: string): boolean {
  return !!database.prepare('SELECT 1 FROM submissions WHERE fingerprint = ?').get(fingerprint);
}

/** One commit holds the submission, its claim on its files and its notifications. A repeat changes nothing. */
export function storeSubmission(database: Database, submission: NewSubmission, channels: ChannelName[]): void {
  const nameOfUpload = database.prepare<[string], string>('SELECT name FROM uploads WHERE key = ?').pluck();
  const store = database.transaction(() => {
    if (hasSubmission(database, submission.fingerprint)) return;
    const answers = submission.answers.map((answer) => ({
      ...answer,
      fileName: answer.type === 'file' ? nameOfUpload.get(answer.value) : undefined,
    }));
    const { lastInsertRowid: id } = database
      .prepare(
        `INSERT INTO submissions (fingerprint, received_at, form_id, title, subject, page, captcha, answers)
         VALUES (:fingerprint, :receivedAt, :formId, :title, :subject, :page, :captcha, :answers)`,
      )
      .run({ ...submission, receivedAt: new Date().toISOString(), answers: JSON.stringify(answers) });
    for (const { fileName, value } of answers) {
      if (fileName) database.prepare('UPDATE uploads SET submission_id = ? WHERE key = ?').run(id, value);
    }
    for (const channel of channels) {
      database
        .prepare('INSERT INTO outbox (submission_id, channel, due_at) VALUES (?, ?, ?)')
        .run(id, channel, Date.now());
    }
  });
  store.immediate();
}

export function getSubmission(database: Database, id: number): Submission {
  return fromRow(database.prepare(`${SELECT} WHERE id = ?`).get(id) as Row);
}

/** Oldest first, one in memory at a time. */
export function* allSubmissions(database: Database): Generator<Submission> {
  for (const row of database.prepare<[], Row>(`${SELECT} ORDER BY id`).iterate()) yield fromRow(row);
}
