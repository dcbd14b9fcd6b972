import { type Context, Hono } from 'hono';
import { z } from 'zod';
import {
  LOG_IN_PATH,
  LOG_OUT_PATH,
  LONGEST_NAME,
  MEMBER_PATH,
  type MemberReply,
  PASSWORD_LENGTH,
  RESET_PATH,
  SET_PASSWORD_PATH,
  SIGN_UP_PATH,
  USER_PATH,
  type UserReply,
} from '../../../adapters/platform/members';
import { emailAddress } from '../../config/fields';
import { readJsonBody } from '../../server/body';
import { clientAddress } from '../../server/client-address';
import { allowOrigins } from '../../server/origins';
import { Refusal, refuseAsJson } from '../../server/refusal';
import type { Resources } from '../../server/resources';
import { checked } from '../../server/validation';
import type { OpenedSite } from '../../site/site';
import { oneLine } from '../../text/one-line';
import { findAccount, redeemLink } from './accounts';
import { createLinkSender } from './links';
import { hashPassword, isCommonPassword, matchesPassword } from './passwords';
import { createSessions } from './sessions';

const LONGEST_EMAIL = 254;
const OK = { ok: true };

const email = z.string().trim().toLowerCase().max(LONGEST_EMAIL).pipe(emailAddress);
const name = z.string().max(LONGEST_NAME).transform(oneLine).default('');
const password = z.string().max(PASSWORD_LENGTH.max);

const resetSchema = z.object({ email, page: z.string() });
const signUpSchema = resetSchema.extend({ firstName: name, lastName: name });
const logInSchema = z.object({ email, password });
const setPasswordSchema = z.object({ token: z.string(), password: password.min(PASSWORD_LENGTH.min) });

export function memberRoutes(site: OpenedSite, resources: Resources): Hono {
  const { members, publicUrl, trustedProxies } = site.config;
  const routes = new Hono().onError(refuseAsJson);
  if (!members) return routes;

  const origins = allowOrigins(site.config);
  const limitClient = resources.createLimit('member attempts', members.attemptsPerMinute);
  // Guesses at one account may come from many addresses.
  const limitAccount = resources.createLimit('logins', members.attemptsPerMinute);
  const sessions = createSessions(resources, members, !!publicUrl?.startsWith('https:'));
  const sendLink = createLinkSender(site, resources, members);

  function onAttempt<Schema extends z.ZodType>(
    path: string,
    schema: Schema,
    carryOut: (input: z.output<Schema>, context: Context) => Promise<void>,
  ) {
    routes.post(path, origins, async (context) => {
      await limitClient(clientAddress(context, trustedProxies));
      await carryOut(checked(schema, await readJsonBody(context)), context);
      return context.json(OK);
    });
  }

  onAttempt(SIGN_UP_PATH, signUpSchema, ({ email, page, ...name }) => sendLink({ email, page, name }));
  onAttempt(RESET_PATH, resetSchema, sendLink);

  onAttempt(LOG_IN_PATH, logInSchema, async ({ email, password }, context) => {
    await limitAccount(email);
    const database = await resources.database.open();
    const account = await findAccount(database, email);
    const matches = await matchesPassword(password, account?.passwordHash);
    // The password may have been reset while it was being checked.
    if (!account || !matches || (await findAccount(database, email))?.passwordHash !== account.passwordHash) {
      throw new Refusal(401, 'Wrong email or password');
    }
    await sessions.start(context, account.id);
  });

  onAttempt(SET_PASSWORD_PATH, setPasswordSchema, async ({ token, password }, context) => {
    if (await isCommonPassword(password)) throw new Refusal(400, 'password: is too common');
    const memberId = await redeemLink(await resources.database.open(), token, await hashPassword(password));
    if (!memberId) throw new Refusal(410, 'The link has expired or has been used');
    await sessions.start(context, memberId);
  });

  async function currentUser(context: Context) {
    context.header('Cache-Control', 'no-store');
    const { id, email, firstName, lastName } = await sessions.require(context);
    return { id, email, firstName, lastName } satisfies UserReply;
  }

  return routes
    .post(LOG_OUT_PATH, origins, async (context) => {
      await sessions.end(context);
      return context.json(OK);
    })
    .get(USER_PATH, async (context) => context.json(await currentUser(context)))
    .get(MEMBER_PATH, async (context) => {
      const user = await currentUser(context);
      return context.json({ ...user, email: { value: user.email } } satisfies MemberReply);
    });
}
