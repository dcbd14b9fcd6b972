import type { Context } from 'hono';
import { deleteCookie, getCookie, setCookie } from 'hono/cookie';
import { HINT_COOKIE } from '../../../adapters/platform/members';
import type { MembersConfig } from '../../config/schema';
import { Refusal } from '../../server/refusal';
import type { Resources } from '../../server/resources';
import { type Account, endSession, findSession, startSession } from './accounts';

const SESSION_COOKIE = 'porchlight_session';
const DAY = 86_400_000;

export function createSessions({ database }: Resources, { sessionDays }: MembersConfig, secure: boolean) {
  const attributes = { path: '/', sameSite: 'Lax', secure } as const;

  async function endCurrent(context: Context) {
    const token = getCookie(context, SESSION_COOKIE);
    if (token) await endSession(await database.open(), token);
  }

  return {
    async start(context: Context, memberId: string): Promise<void> {
      await endCurrent(context);
      const expires = new Date(Date.now() + sessionDays * DAY);
      const token = await startSession(await database.open(), memberId, expires);
      setCookie(context, SESSION_COOKIE, token, { ...attributes, expires, httpOnly: true });
      setCookie(context, HINT_COOKIE, '1', { ...attributes, expires });
    },
    /** Throws a 401 `Refusal` for a visitor who is not logged in. */
    async require(context: Context): Promise<Account> {
      const token = getCookie(context, SESSION_COOKIE);
      const account = token && (await findSession(await database.open(), token));
      if (account) return account;
      deleteCookie(context, HINT_COOKIE, attributes);
      throw new Refusal(401, 'Not logged in');
    },
    async end(context: Context): Promise<void> {
      await endCurrent(context);
      for (const name of [SESSION_COOKIE, HINT_COOKIE]) deleteCookie(context, name, attributes);
    },
  };
}
