// What the browser and a server agree on about members.
import type { Settings } from '../../core/types';

const USERS = '/rts/auth/public/users';

export const MEMBER_PATH = '/rts/membership/member';
export const USER_PATH = `${USERS}/me`;
export const LOG_OUT_PATH = `${USERS}/logout`;

// The platform's own calls for these are not published, so they are ours. Each takes JSON.
export const SIGN_UP_PATH = `${USERS}/signup`;
export const LOG_IN_PATH = `${USERS}/login`;
export const RESET_PATH = `${USERS}/reset-password`;
export const SET_PASSWORD_PATH = `${USERS}/password`;

/** Scripts can read this cookie, unlike the session's. Without it, there is no need to ask who the visitor is. */
export const HINT_COOKIE = 'porchlight_member';
/** A mailed link ends in this and its token. A fragment reaches no log and no `Referer`. */
export const LINK_FRAGMENT = '#set-password=';
export const PASSWORD_LENGTH = { min: 8, max: 200 };
export const LONGEST_NAME = 100;

interface Person {
  id: string;
  firstName?: string;
  lastName?: string;
  claims?: unknown;
  idProviderToken?: string;
}

export interface MemberReply extends Person {
  email?: { value?: string };
  subscriptions?: unknown;
}

export interface UserReply extends Person {
  email?: string;
}

export const keepsAccounts = ({ members, staticHost }: Settings) => !!members && !staticHost;
