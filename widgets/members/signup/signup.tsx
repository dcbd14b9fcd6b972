import { useStore } from '@nanostores/react';
import { useEffect, useRef, useState } from 'react';
import { LINK_FRAGMENT } from '../../../adapters/platform/members';
import { useText } from '../../../adapters/react';
import type { Members } from '../session';
import { LogOut } from '../shared/log-out';
import { nameOf } from '../shared/member-name';
import { useFocusOnChange } from '../shared/use-focus-on-change';
import { PaneForm } from './pane-form';
import { describePanes, type PaneName } from './panes';

export const tokenInAddress = () =>
  location.hash.startsWith(LINK_FRAGMENT) ? location.hash.slice(LINK_FRAGMENT.length) : undefined;

interface Props {
  members: Members;
  start: PaneName;
  email: string;
  /** From the mailed link that the visitor came by. */
  linkToken?: string;
}

export function Signup({ members, start, email: typedEmail, linkToken }: Props) {
  const text = useText();
  const member = useStore(members.$member);
  const email = useRef(typedEmail);
  const [chosen, setChosen] = useState(start);
  const [token, setToken] = useState(linkToken);
  const view = token ? 'set-password' : member ? 'profile' : chosen;
  const { target, expectChange } = useFocusOnChange<HTMLHeadingElement>(view, !!token);

  useEffect(() => setChosen(start), [start]);

  // A link opened in the tab that asked for it changes the fragment alone.
  useEffect(() => {
    const onHashChange = () => {
      if (tokenInAddress()) expectChange();
      setToken(tokenInAddress());
    };
    addEventListener('hashchange', onHashChange);
    return () => removeEventListener('hashchange', onHashChange);
  });

  function show(pane: PaneName) {
    // The token stays in the address until now, so that a reload does not lose it.
    if (token) history.replaceState(history.state, '', location.pathname + location.search);
    setToken(undefined);
    setChosen(pane);
  }

  async function onLoggedIn() {
    expectChange();
    await members.refresh();
    show('login');
    return !!members.$member.get();
  }

  const heading = (title: string) => (
    <h2 ref={target} tabIndex={-1}>
      {title}
    </h2>
  );

  if (view === 'profile') {
    return (
      <div className="profile-state">
        {member && heading(text('members.welcome', 'You are logged in as {name}', { name: nameOf(member) }))}
        <LogOut members={members} onLeave={expectChange} />
      </div>
    );
  }
  const pane = describePanes(text)[view];
  return (
    <div className={`${view}-state`} key={view}>
      {heading(pane.title)}
      <PaneForm name={view} pane={pane} email={email} token={token} onLoggedIn={onLoggedIn} />
      <div className="member-exits">
        {pane.exits.map(([name, label]) => (
          <button
            key={name}
            type="button"
            onClick={() => {
              expectChange();
              show(name);
            }}
          >
            {label}
          </button>
        ))}
      </div>
    </div>
  );
}
