import { useStore } from '@nanostores/react';
import { useText } from '../../../adapters/react';
import type { Members } from '../session';
import { LogOut } from '../shared/log-out';
import { nameOf } from '../shared/member-name';
import { useFocusOnChange } from '../shared/use-focus-on-change';

const DEFAULT_LOGIN_PAGE = '/signin';

export interface PublishedLink {
  href?: string;
  label?: string;
}

interface Props {
  members: Members;
  logIn: PublishedLink;
  account: PublishedLink;
  logOutLabel?: string;
}

export function LoginBar({ members, logIn, account, logOutLabel }: Props) {
  const text = useText();
  const member = useStore(members.$member);
  const { target, expectChange } = useFocusOnChange<HTMLAnchorElement>(!member);

  // The link also stands while the lookup is under way: most visitors are not logged in.
  if (!member) {
    return (
      <div key="visitor" className="login-button-state">
        <a ref={target} href={logIn.href ?? DEFAULT_LOGIN_PAGE}>
          {logIn.label ?? text('members.logIn', 'Log in')}
        </a>
      </div>
    );
  }
  return (
    <div key="member" className="profile-bar-state">
      <bdi id="member-name">{nameOf(member)}</bdi>
      {account.href && (
        <a className="my-account-link" href={account.href}>
          {account.label ?? text('members.account', 'My account')}
        </a>
      )}
      <LogOut members={members} label={logOutLabel} onLeave={expectChange} />
    </div>
  );
}
