import { useSignals } from '@preact/signals-react/runtime';
import { type MouseEvent, useEffect, useRef, useState } from 'react';
import { EVENTS } from '../../../adapters/page/event-names';
import { useText, useWidgetContext } from '../../../adapters/react';
import { childController, scopedClass } from '../../../core/helpers/scope';
import type { Viewport } from '../../../core/types';
import { toMilliseconds } from '../shared/seconds';
import { makeRoom, type Placement } from './make-room';
import type { NotificationOptions } from './options';

interface Props {
  options: NotificationOptions;
  placement: Placement;
  viewport: Viewport;
  onClose(): void;
}

export function NotificationBar({ options, placement, viewport, onClose }: Props) {
  useSignals();
  const { events, signal } = useWidgetContext();
  const text = useText();
  const bar = useRef<HTMLElement>(null);
  // A live region announces only what is added to it, so the message goes in after the first draw.
  const [hasMessage, setHasMessage] = useState(false);
  const [isHovered, setHovered] = useState(false);
  const [isFocused, setFocused] = useState(false);
  const width = viewport.width.value;
  const duration = toMilliseconds(options.duration);

  useEffect(() => setHasMessage(true), []);

  // biome-ignore lint/correctness/useExhaustiveDependencies: the text wraps anew at each width, which changes the height
  useEffect(() => {
    const shown = childController(signal);
    if (!hasMessage || !bar.current || signal.aborted) return;
    makeRoom(placement, bar.current.offsetHeight, shown.signal);
    scopedClass(placement.container, shown.signal, 'showing-message--shown');
    return () => shown.abort();
  }, [hasMessage, placement, signal, width]);

  useEffect(() => {
    if (!duration || isHovered || isFocused) return;
    const timer = setTimeout(onClose, duration);
    return () => clearTimeout(timer);
  }, [duration, isHovered, isFocused, onClose]);

  function reportLinkClick(event: MouseEvent) {
    if ((event.target as Element).closest('a')) events.emit(EVENTS.NOTIFICATION_LINK_CLICK, options.ruleId);
  }

  function dismiss() {
    events.emit(EVENTS.NOTIFICATION_LINK_CLOSE, options.ruleId);
    onClose();
  }

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: it only hears the clicks of links inside, which the keyboard makes too
    <section
      ref={bar}
      id="d-notification-bar"
      aria-label={text('notification.label', 'Notification')}
      data-rule-type="notification"
      data-rule={options.ruleId}
      style={{ background: options.background }}
      onClick={reportLinkClick}
      onPointerEnter={() => setHovered(true)}
      onPointerLeave={() => setHovered(false)}
      onFocus={() => setFocused(true)}
      onBlur={() => setFocused(false)}
    >
      <div
        className="notification-message"
        aria-live="polite"
        // biome-ignore lint/security/noDangerouslySetInnerHtml: the site's own markup
        dangerouslySetInnerHTML={{ __html: hasMessage ? options.markup : '' }}
      />
      <button
        type="button"
        className="notification-dismiss"
        aria-label={text('notification.dismiss', 'Dismiss')}
        onClick={dismiss}
      >
        ×
      </button>
    </section>
  );
}
