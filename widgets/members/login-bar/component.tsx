import { forwardRef } from 'react';
import { keepsAccounts } from '../../../adapters/platform/members';
import type { Failing } from '../../../adapters/react/public/behaviour';
import { linkOrNothing, type PropsOn } from '../../../adapters/react/public/parts';
import { useSiteContext } from '../../../adapters/react/public/site';
import { WidgetBox } from '../../../adapters/react/public/widget-box';
import { useSession } from '../session/hooks';
import { loaders } from '../session/loaders';
import { LoginBar as Links } from './login-bar';
import css from './login-bar.css?text';

interface OwnProps extends Failing {
  /** Default `/signin`. */
  logInUrl?: string;
  accountUrl?: string;
  children?: never;
}

export type LoginBarProps = PropsOn<'div', OwnProps>;

/** A link to log in, or the member's name with a way to log out. */
export const LoginBar = /* @__PURE__ */ forwardRef<HTMLDivElement, LoginBarProps>(function LoginBar(
  { logInUrl, accountUrl, onError, ...rest },
  ref,
) {
  const context = useSiteContext({ name: 'LoginBar', loaders, onError });
  const members = useSession(context);
  const isOff =
    context.$site.get().exported && !keepsAccounts(context.settings) && context.$environment.get() === 'live';
  return (
    <WidgetBox {...rest} ref={ref} context={context} widgetClass="dmLoginBar" css={css}>
      {!isOff && (
        <Links
          members={members}
          logIn={{ href: linkOrNothing(logInUrl) }}
          account={{ href: linkOrNothing(accountUrl) }}
        />
      )}
    </WidgetBox>
  );
});
