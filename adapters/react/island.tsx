import { Component, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { onAbort } from '../../core/helpers/scope';
import type { WidgetContext } from '../../core/types';
import { RuntimeContext } from './context';

interface BoundaryProps {
  onError(error: unknown): void;
  children: ReactNode;
}

class ErrorBoundary extends Component<BoundaryProps, { hasFailed: boolean }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError() {
    return { hasFailed: true };
  }

  override componentDidCatch(error: unknown) {
    this.props.onError(error);
  }

  override render() {
    return this.state.hasFailed ? null : this.props.children;
  }
}

/**
 * Draws `content` in `host` until the context's signal aborts. React owns `host` for that time: what
 * the server put there is set aside, and comes back on unmount or if the content throws.
 */
export function mountIsland(host: HTMLElement, content: ReactNode, runtime: WidgetContext): void {
  if (runtime.signal.aborted) return;
  const serverContent = [...host.childNodes];
  host.replaceChildren();
  const root = createRoot(host);
  let isMounted = true;

  // React refuses to unmount a root from inside one of its own renders or effects.
  const unmount = () =>
    queueMicrotask(() => {
      if (!isMounted) return;
      isMounted = false;
      root.unmount();
      host.replaceChildren(...serverContent);
    });

  function onError(error: unknown) {
    runtime.log.error('could not draw', error);
    unmount();
  }

  // Drawn before this returns, so that a replayed tap finds its control.
  flushSync(() =>
    root.render(
      <RuntimeContext.Provider value={runtime}>
        <ErrorBoundary onError={onError}>{content}</ErrorBoundary>
      </RuntimeContext.Provider>,
    ),
  );
  onAbort(runtime.signal, unmount);
}
