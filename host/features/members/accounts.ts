import { createHash, randomBytes, randomUUID } from 'node:crypto';
import type { Database } from '../../database/open';

export interface Applicant {
  email: string;
  firstName: string;
  lastName: string;
}

export interface Account extends Applicant {
  id: string;
  passwordHash: string;
}

const APPLICANT = 'email, first_name AS firstName, last_name AS lastName';
const ACCOUNT = `id, ${APPLICANT}, password_hash AS passwordHash`;

/** Only a token's digest is stored, so a copy of the database opens no session and no link. */
const digestOf = (token: string) => createHash('sha256').update(token).digest('hex');
const newToken = () => randomBytes(32).toString('base64url');

export const findAccount = (database: Database, email: string) =>
  database.prepare<[string], Account>(`SELECT ${ACCOUNT} FROM members WHERE email = ?`).get(email);

/** Returns the token for the cookie. */
export function startSession(database: Database, memberId: string, expires: Date): string {
  const token = newToken();
  database.prepare('DELETE FROM member_sessions WHERE expires_at <= ?').run(Date.now());
  database.prepare('INSERT INTO member_sessions VALUES (?, ?, ?)').run(digestOf(token), memberId, expires.getTime());
  return token;
}

export const findSession = (database: Database, token: string) =>
  database
    .prepare<[string, number], Account>(
      `SELECT ${ACCOUNT} FROM members JOIN member_sessions ON member_id = id WHERE digest = ? AND expires_at > ?`,
    )
    .get(digestOf(token), Date.now());

export function endSession(database: Database, token: string): void {
  database.prepare('DELETE FROM member_sessions WHERE digest = ?').run(digestOf(token));
}

/** Returns the token for the mail. */
export function issueLink(database: Database, { email, firstName, lastName }: Applicant, expiresAt: number): string {
  const token = newToken();
  database.prepare('DELETE FROM member_links WHERE expires_at <= ?').run(Date.now());
  database
    .prepare('INSERT INTO member_links VALUES (?, ?, ?, ?, ?)')
    .run(digestOf(token), email, firstName, lastName, expiresAt);
  return token;
}

/**
 * Makes the account or changes its password, and ends every link and session that it had.
 * Returns the member's id, or nothing if the link is used, expired or unknown.
 */
export function redeemLink(database: Database, token: string, passwordHash: string): string | undefined {
  return database
    .transaction(() => {
      const applicant = database
        .prepare<[string, number], Applicant>(
          `SELECT ${APPLICANT} FROM member_links WHERE digest = ? AND expires_at > ?`,
        )
        .get(digestOf(token), Date.now());
      if (!applicant) return undefined;
      const id = database
        .prepare(
          `INSERT INTO members VALUES (@id, @email, @firstName, @lastName, @passwordHash, @joinedAt)
           ON CONFLICT (email) DO UPDATE SET password_hash = @passwordHash RETURNING id`,
        )
        .pluck()
        .get({ ...applicant, id: randomUUID(), passwordHash, joinedAt: new Date().toISOString() }) as string;
      database.prepare('DELETE FROM member_links WHERE email = ?').run(applicant.email);
      database.prepare('DELETE FROM member_sessions WHERE member_id = ?').run(id);
      return id;
    })
    .immediate();
}
