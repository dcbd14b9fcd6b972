import { keepsAccounts } from '../../../adapters/platform/members';
import { mountIsland } from '../../../adapters/react/island';
import type { WidgetContext } from '../../../core/types';
import { Signup, tokenInAddress } from './signup';
import css from './signup.css?text';

export default async function mount(element: HTMLElement, runtime: WidgetContext): Promise<void> {
  const members = await runtime.load('members');
  // A submit that was held for the published form must not put its password in an address.
  element.querySelectorAll('form').forEach((form) => {
    form.addEventListener('submit', (event) => event.preventDefault(), { signal: runtime.signal });
  });
  if (!keepsAccounts(runtime.settings) && runtime.$environment.get() === 'live') {
    const message = runtime.text('members.off', 'Accounts are not available on this site at the moment.');
    return mountIsland(element, <p className="empty-state">{message}</p>, runtime);
  }
  const firstPane = element.querySelector('.signup-state,.login-state');
  const typedEmail = element.querySelector<HTMLInputElement>('[type=email]')?.value ?? '';
  runtime.addStyle(css);
  mountIsland(
    element,
    <Signup
      members={members}
      start={firstPane?.matches('.login-state') ? 'login' : 'signup'}
      email={typedEmail}
      linkToken={tokenInAddress()}
    />,
    runtime,
  );
}
