import { useState } from 'react';
import { useText, useWidgetContext } from '../../../adapters/react';
import type { Members } from '../session';

interface Props {
  members: Members;
  label?: string;
  /** Called just before the button leaves the page, taking the focus with it. */
  onLeave(): void;
}

export function LogOut({ members, label, onLeave }: Props) {
  const { log } = useWidgetContext();
  const text = useText();
  const [hasFailed, setFailed] = useState(false);

  function logOut() {
    setFailed(false);
    onLeave();
    members.logOut().catch((error) => {
      log.warn('could not log out', error);
      setFailed(true);
    });
  }

  return (
    <>
      <button type="button" className="logout-link" onClick={logOut}>
        {label ?? text('members.logOut', 'Log out')}
      </button>
      {hasFailed && <span role="alert">{text('members.logOutFailed', 'You are still logged in. Try again.')}</span>}
    </>
  );
}
