// The server's replies, in the shapes that the script API promises.
import type { MemberReply, UserReply } from '../../../adapters/platform/members';

interface Details {
  email?: string;
  firstname?: string;
  lastname?: string;
}

export interface LoggedInMember extends Pick<MemberReply, 'claims' | 'subscriptions' | 'idProviderToken'> {
  memberInfo: Details & { uuid: string };
}

export interface LoggedInUser extends Pick<UserReply, 'claims' | 'idProviderToken'> {
  userInfo: Details & { id: string };
}

/** Strings, arrays and objects alike have keys only when they hold something. */
const withoutEmpty = <T extends object>(fields: T) =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => Object.keys(value ?? '').length)) as Partial<T>;

export function toMember({ id, email, firstName, lastName, ...rest }: MemberReply): LoggedInMember {
  const { claims, subscriptions, idProviderToken } = rest;
  return {
    memberInfo: { uuid: id, email: email?.value, firstname: firstName, lastname: lastName },
    ...withoutEmpty({ claims, subscriptions, idProviderToken }),
  };
}

export function toUser({ id, email, firstName, lastName, claims, idProviderToken }: UserReply): LoggedInUser {
  return {
    userInfo: { id, email, firstname: firstName, lastname: lastName },
    ...withoutEmpty({ claims, idProviderToken }),
  };
}
