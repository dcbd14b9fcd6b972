import { keepsAccounts } from '../../../adapters/platform/members';
import { mountIsland } from '../../../adapters/react/island';
import { webUrl } from '../../../core/helpers/urls';
import type { WidgetContext } from '../../../core/types';
import { LoginBar, type PublishedLink } from './login-bar';
import css from './login-bar.css?text';

export default async function mount(element: HTMLElement, runtime: WidgetContext): Promise<void> {
  const members = await runtime.load('members');
  const isOff = runtime.$site.get().exported && !keepsAccounts(runtime.settings);
  if (isOff && runtime.$environment.get() === 'live') {
    return mountIsland(element, <div className="empty-state" />, runtime);
  }

  function published(selector: string): PublishedLink {
    const link = element.querySelector(selector);
    return { href: webUrl(link?.getAttribute('href')), label: link?.textContent?.trim() || undefined };
  }

  runtime.addStyle(css);
  mountIsland(
    element,
    <LoginBar
      members={members}
      logIn={published('.login-button-state a,a.login-button-state')}
      account={published('.my-account-link')}
      logOutLabel={published('.logout-link').label}
    />,
    runtime,
  );
}
