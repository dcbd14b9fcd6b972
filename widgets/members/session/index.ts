import { atom, onMount, type ReadableAtom } from 'nanostores';
import {
  HINT_COOKIE,
  keepsAccounts,
  LOG_OUT_PATH,
  MEMBER_PATH,
  type MemberReply,
  USER_PATH,
  type UserReply,
} from '../../../adapters/platform/members';
import type { RequestError, Runtime } from '../../../core/types';
import { type LoggedInMember, type LoggedInUser, toMember, toUser } from './shapes';

export interface Members {
  /** `undefined` until known, `null` for a visitor who is not logged in. The first subscriber starts the lookup. */
  $member: ReadableAtom<LoggedInMember | null | undefined>;
  /** Asks the server each time. Rejects with a string, as widgets expect. */
  getLoggedInMember(): Promise<LoggedInMember>;
  getLoggedInUser(): Promise<LoggedInUser>;
  /** Brings `$member` up to date. Never rejects. */
  refresh(): Promise<void>;
  logOut(): Promise<void>;
}

export function startService(runtime: Runtime): Members {
  const { settings, $site, log } = runtime;
  const $member = atom<LoggedInMember | null | undefined>(undefined);
  // An answer that was on its way before a later lookup or a log-out is out of date.
  let latestChange = 0;

  const isEditorServer = () =>
    runtime.$environment.get() === 'editor' || ($site.get().parameters.isRuntimeServer === false && !settings.members);

  function mayBeLoggedIn() {
    if (isEditorServer()) return false;
    return keepsAccounts(settings) ? !!runtime.pageCookies.get(HINT_COOKIE) : !$site.get().exported;
  }

  async function ask<Reply extends { id: string }>(path: string): Promise<Reply> {
    if (settings.staticHost) throw new Error('a static host has no members');
    const reply = JSON.parse((await runtime.request(path, { credentials: 'same-origin', throwError: true })).text);
    if (!reply?.id) throw new Error('the reply names nobody');
    return reply;
  }

  async function lookUpMember() {
    const change = ++latestChange;
    let member: LoggedInMember | null = null;
    try {
      member = toMember(await ask<MemberReply>(MEMBER_PATH));
      return member;
    } finally {
      if (change === latestChange) $member.set(member);
    }
  }

  const forWidgets =
    <T>(kind: string, lookUp: () => Promise<T>) =>
    async () => {
      const refusal = `${kind} is not authenticated`;
      if (isEditorServer()) throw `${refusal} (in Editor server)`;
      return lookUp().catch((error) => {
        log.error(`${refusal} on site ${$site.get().parameters.SiteAlias}`, error);
        throw refusal;
      });
    };

  function forgetMember() {
    latestChange++;
    $member.set(null);
  }

  async function refresh() {
    if (!mayBeLoggedIn()) return forgetMember();
    await lookUpMember().catch((error: RequestError) => {
      if (error.reply?.status !== 401) log.warn('could not tell who is logged in', error);
    });
  }

  onMount($member, () => {
    if ($member.value === undefined) refresh();
    // Back must not show the name of someone who has since logged out.
    const onShow = ({ persisted }: PageTransitionEvent) => persisted && refresh();
    addEventListener('pageshow', onShow);
    return () => removeEventListener('pageshow', onShow);
  });

  return {
    $member,
    refresh,
    getLoggedInMember: forWidgets('Member', lookUpMember),
    getLoggedInUser: forWidgets('User', async () => toUser(await ask<UserReply>(USER_PATH))),
    async logOut() {
      await runtime.request(LOG_OUT_PATH, { method: 'post', throwError: true });
      forgetMember();
    },
  };
}
