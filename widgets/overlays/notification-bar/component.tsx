import { forwardRef, type ReactNode, useState } from 'react';
import { createPortal } from 'react-dom';
import type { Failing } from '../../../adapters/react/public/behaviour';
import { type PropsOn, Style, useSharedRef } from '../../../adapters/react/public/parts';
import { useText } from '../../../adapters/react/public/provider';
import { useSiteBehaviour } from '../../../adapters/react/public/site';
import { useLatest } from '../../../adapters/react/public/sources';
import { childController, scopedTimeout } from '../../../core/helpers/scope';
import { toMilliseconds } from '../shared/seconds';
import { takePlace } from '../shared/take-place';
import { fontOfText } from './font';
import { holdBar } from './hold-bar';
import { placementOf } from './make-room';
import css from './notification-bar.css?text';
import type { NotificationOptions } from './options';

interface OwnProps extends Failing, Omit<NotificationOptions, 'markup'> {
  /** HTML that you wrote, in the place of children. Once the bar has gone, new `markup` brings it back. */
  markup?: string;
  children?: ReactNode;
  /** It was dismissed, its time ran out, or another took its place. */
  onClose?(): void;
}

export type NotificationBarProps = Omit<PropsOn<'section', OwnProps>, 'id'>;

/** The page's one notification bar, for as long as this is rendered or until it is dismissed. */
export const NotificationBar = /* @__PURE__ */ forwardRef<HTMLElement, NotificationBarProps>(function NotificationBar(
  {
    markup,
    children,
    messageContainer,
    position,
    shouldMoveContainer,
    delay,
    duration,
    ruleId,
    background,
    onShow,
    onClose,
    onError,
    style,
    ...rest
  },
  ref,
) {
  const [bar, attach] = useSharedRef(ref);
  const [place, setPlace] = useState<{ container: HTMLElement; fontFamily: string }>();
  const [closedOn, setClosedOn] = useState<{ markup?: string }>();
  // A live region announces only what is added to it, so the message goes in after the first draw.
  const [hasMessage, setHasMessage] = useState(false);
  const latest = useLatest({ markup, onShow, onClose });
  const text = useText();
  const isShown = !!place && (!closedOn || closedOn.markup !== markup);

  useSiteBehaviour(
    { name: 'NotificationBar', onError },
    ({ signal }) => {
      const { container } = placementOf({ messageContainer });
      scopedTimeout(() => setPlace({ container, fontFamily: fontOfText(container) }), toMilliseconds(delay), signal);
    },
    [messageContainer],
  );

  useSiteBehaviour(
    { name: 'NotificationBar', onError },
    (mounted) => {
      setHasMessage(isShown);
      if (!isShown) return;
      const showing = childController(mounted.signal);
      const context = { ...mounted, signal: showing.signal };
      function close() {
        // First, while the bar is still there to hand the focus back.
        showing.abort();
        setClosedOn({ markup: latest.current.markup });
        latest.current.onClose?.();
      }
      takePlace('notification-bar', close, context);
      const placement = placementOf({ messageContainer: place.container, position, shouldMoveContainer });
      holdBar(bar.current as HTMLElement, { duration, ruleId }, placement, close, context);
      if (!hasMessage) latest.current.onShow?.();
    },
    [isShown, place, position, shouldMoveContainer, duration, ruleId],
  );

  if (!isShown) return null;
  const message = markup === undefined ? { children } : { dangerouslySetInnerHTML: { __html: markup } };
  return createPortal(
    <div style={{ fontFamily: place.fontFamily }}>
      <Style name="notification-bar" css={css} />
      <section
        aria-label={text('notification.label', 'Notification')}
        {...rest}
        ref={attach}
        id="d-notification-bar"
        style={{ background, ...style }}
        data-rule-type="notification"
        data-rule={ruleId}
      >
        <div className="notification-message" aria-live="polite" {...(hasMessage && message)} />
        <button type="button" className="notification-dismiss" aria-label={text('notification.dismiss', 'Dismiss')}>
          ×
        </button>
      </section>
    </div>,
    place.container,
  );
});
