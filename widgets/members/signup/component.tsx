import { forwardRef, useMemo } from 'react';
import { keepsAccounts } from '../../../adapters/platform/members';
import type { Failing } from '../../../adapters/react/public/behaviour';
import type { PropsOn } from '../../../adapters/react/public/parts';
import { useSiteContext } from '../../../adapters/react/public/site';
import { useIsHydrated } from '../../../adapters/react/public/sources';
import { WidgetBox } from '../../../adapters/react/public/widget-box';
import { useSession } from '../session/hooks';
import { loaders } from '../session/loaders';
import { Signup as Panes, tokenInAddress } from './signup';
import css from './signup.css?text';

interface OwnProps extends Failing {
  /** The form that shows first. Default `signup`. */
  start?: 'signup' | 'login';
  children?: never;
}

export type SignupProps = PropsOn<'div', OwnProps>;

/** Signing up, logging in and resetting a password, with the host's members. */
export const Signup = /* @__PURE__ */ forwardRef<HTMLDivElement, SignupProps>(function Signup(
  { start = 'signup', onError, ...rest },
  ref,
) {
  const context = useSiteContext({ name: 'Signup', loaders, onError });
  const members = useSession(context);
  // A server never sees the address's fragment.
  const isHydrated = useIsHydrated();
  const linkToken = useMemo(() => (isHydrated ? tokenInAddress() : undefined), [isHydrated]);
  const isOff = !keepsAccounts(context.settings) && context.$environment.get() === 'live';
  return (
    <WidgetBox {...rest} ref={ref} context={context} widgetClass="dmSignup" css={css}>
      {isOff ? (
        <p className="empty-state">
          {context.text('members.off', 'Accounts are not available on this site at the moment.')}
        </p>
      ) : (
        <Panes key={linkToken} {...{ members, start, linkToken }} email="" />
      )}
    </WidgetBox>
  );
});
