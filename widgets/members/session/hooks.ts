import { atom } from 'nanostores';
import { useMemo } from 'react';
import { useService, useSiteContext } from '../../../adapters/react/public/site';
import { useStore } from '../../../adapters/react/public/sources';
import type { WidgetContext } from '../../../core/types';
import type { Members } from './index';
import { loaders } from './loaders';
import type { LoggedInMember } from './shapes';

/** `undefined` until known, `null` for a visitor who is not logged in. */
export function useMember(): LoggedInMember | null | undefined {
  return useStore(useService('members', useSiteContext({ name: 'useMember', loaders }))?.$member, undefined);
}

/** The session. Until its code has come, nobody is known, and each call waits for it. */
export function useSession(context: WidgetContext): Members {
  const early = useMemo((): Members => {
    const loaded = () => context.load('members');
    return {
      $member: atom(undefined),
      refresh: async () => (await loaded()).refresh(),
      logOut: async () => (await loaded()).logOut(),
      getLoggedInMember: async () => (await loaded()).getLoggedInMember(),
      getLoggedInUser: async () => (await loaded()).getLoggedInUser(),
    };
  }, [context]);
  return useService('members', context) ?? early;
}
