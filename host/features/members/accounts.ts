import { createHash, randomBytes, randomUUID } from 'node:crypto';
import type { Database } from '../../database/tables';

export interface Applicant {
  email: string;
  firstName: string;
  lastName: string;
}

export interface Account extends Applicant {
  id: string;
  passwordHash: string;
}

const APPLICANT = ['email', 'firstName', 'lastName'] as const;
const ACCOUNT = ['id', ...APPLICANT, 'passwordHash'] as const;

/** Only a token's digest is stored, so a copy of the database opens no session and no link. */
const digestOf = (token: string) => createHash('sha256').update(token).digest('hex');
const newToken = () => randomBytes(32).toString('base64url');

export const findAccount = (database: Database, email: string): Promise<Account | undefined> =>
  database.selectFrom('members').select(ACCOUNT).where('email', '=', email).executeTakeFirst();

/** Returns the token for the cookie. */
export async function startSession(database: Database, memberId: string, expires: Date): Promise<string> {
  const token = newToken();
  await database.deleteFrom('memberSessions').where('expiresAt', '<=', Date.now()).execute();
  await database
    .insertInto('memberSessions')
    .values({ digest: digestOf(token), memberId, expiresAt: expires.getTime() })
    .execute();
  return token;
}

export const findSession = (database: Database, token: string): Promise<Account | undefined> =>
  database
    .selectFrom('members')
    .innerJoin('memberSessions', 'memberId', 'id')
    .select(ACCOUNT)
    .where('digest', '=', digestOf(token))
    .where('expiresAt', '>', Date.now())
    .executeTakeFirst();

export async function endSession(database: Database, token: string): Promise<void> {
  await database.deleteFrom('memberSessions').where('digest', '=', digestOf(token)).execute();
}

/** Returns the token for the mail. */
export async function issueLink(
  database: Database,
  { email, firstName, lastName }: Applicant,
  expiresAt: number,
): Promise<string> {
  const token = newToken();
  await database.deleteFrom('memberLinks').where('expiresAt', '<=', Date.now()).execute();
  await database
    .insertInto('memberLinks')
    .values({ digest: digestOf(token), email, firstName, lastName, expiresAt })
    .execute();
  return token;
}

/**
 * Makes the account or changes its password, and ends every link and session that it had.
 * Returns the member's id, or nothing if the link is used, expired or unknown.
 */
export function redeemLink(database: Database, token: string, passwordHash: string): Promise<string | undefined> {
  return database.transaction().execute(async (transaction) => {
    const applicant = await transaction
      .deleteFrom('memberLinks')
      .where('digest', '=', digestOf(token))
      .where('expiresAt', '>', Date.now())
      .returning(APPLICANT)
      .executeTakeFirst();
    if (!applicant) return undefined;
    const { id } = await transaction
      .insertInto('members')
      .values({ ...applicant, id: randomUUID(), passwordHash, joinedAt: new Date().toISOString() })
      .onConflict((conflict) => conflict.column('email').doUpdateSet({ passwordHash }))
      .returning('id')
      .executeTakeFirstOrThrow();
    await transaction.deleteFrom('memberLinks').where('email', '=', applicant.email).execute();
    await transaction.deleteFrom('memberSessions').where('memberId', '=', id).execute();
    return id;
  });
}
