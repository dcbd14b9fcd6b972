import { type ReactNode, useEffect, useState } from 'react';
import { createPortal } from 'react-dom';
import type { AppOptions } from '../../../core/types';
import { useLatest, useRuntime } from './sources';

export interface PopupProps extends Omit<AppOptions<'popup'>, 'content' | 'onClose'> {
  open: boolean;
  /** The visitor closed it, another took its place, or it could not be shown. Set `open` to false here. */
  onClose(): void;
  /** Shown when there is no `name`, `url` or `externalApp`. */
  children?: ReactNode;
}

/** The page's one popup. Its design is read when it opens; its children stay live, in the app's own tree. */
export function Popup({ open, children, ...options }: PopupProps): ReactNode {
  const runtime = useRuntime();
  const latest = useLatest(options);
  const [content, setContent] = useState<HTMLElement>();

  useEffect(() => {
    if (!runtime || !open) return;
    const { name, url, externalApp } = latest.current;
    const node = name || url || externalApp ? undefined : document.createElement('div');
    const opening = new AbortController();
    const onClose = () => {
      if (opening.signal.aborted) return;
      opening.abort();
      latest.current.onClose();
    };
    setContent(node);
    runtime.open('popup', { ...latest.current, content: node, onClose }, opening.signal).then(
      (dialog) => dialog || onClose(),
      (error) => {
        runtime.log.error('popup', error);
        onClose();
      },
    );
    return () => {
      setContent(undefined);
      opening.abort();
    };
  }, [runtime, open, latest]);

  return content ? createPortal(children, content) : null;
}

/** The page's one notification bar, for as long as this is rendered. New `markup` makes a new bar. */
export function NotificationBar({ markup, ...options }: AppOptions<'notification-bar'>): null {
  const runtime = useRuntime();
  const latest = useLatest(options);
  useEffect(() => {
    if (!runtime) return;
    const opening = new AbortController();
    runtime
      .open('notification-bar', { ...latest.current, markup }, opening.signal)
      .catch((error) => runtime.log.error('notification-bar', error));
    return () => opening.abort();
  }, [runtime, markup, latest]);
  return null;
}
