import { forwardRef, type ReactNode, useEffect, useId, useRef } from 'react';
import { createPortal } from 'react-dom';
import { openLayer } from '../../../adapters/package/layers';
import { type Failing, useBehaviour } from '../../../adapters/react/public/behaviour';
import { useControllable } from '../../../adapters/react/public/controllable';
import { classes, type PropsOn, Style, useSharedRef } from '../../../adapters/react/public/parts';
import { useText } from '../../../adapters/react/public/provider';
import { useIsHydrated } from '../../../adapters/react/public/sources';
import { closeOnLeaving, offerDragging } from './closing';
import css from './component.css?text';

interface OwnProps extends Failing {
  /** Its name for screen readers. */
  label: string;
  open?: boolean;
  defaultOpen?: boolean;
  /** The visitor has asked to open or close it: by a button, Escape, the overlay, a drag or a link inside. */
  onOpenChange?(open: boolean): void;
  /** The edge that it comes from. Default `start`, which is the right in a right-to-left page. */
  side?: 'start' | 'end' | 'top';
  /** The content of a button that opens it, which stands where the drawer is written. */
  trigger?: ReactNode;
}

export type DrawerProps = PropsOn<'div', OwnProps>;

const loaders = { 'drawer-drag': () => import('../drawer-drag') };

/** A modal panel at the window's edge. Its children stay mounted while it is closed. */
export const Drawer = /* @__PURE__ */ forwardRef<HTMLDivElement, DrawerProps>(function Drawer(
  {
    label,
    open,
    defaultOpen = false,
    onOpenChange,
    side = 'start',
    trigger,
    onError,
    className,
    dir,
    children,
    ...rest
  },
  ref,
) {
  const [isOpen, setOpen] = useControllable("Drawer's `open`", open, defaultOpen, onOpenChange);
  const [panel, attach] = useSharedRef(ref);
  const button = useRef<HTMLButtonElement>(null);
  const overlay = useRef<HTMLDivElement>(null);
  const isHydrated = useIsHydrated();
  const ownId = useId();
  const text = useText();
  const state = isOpen ? 'open' : 'closed';

  // It is still in sight while it slides away. React 18 and 19 disagree on how to write this attribute.
  useEffect(() => {
    if (isHydrated) panel.current?.toggleAttribute('inert', !isOpen);
  }, [panel, isOpen, isHydrated]);

  useBehaviour(
    { name: 'Drawer', loaders, onError },
    (context) => {
      const [drawer, cover] = [panel.current, overlay.current];
      if (!isOpen || !isHydrated || !drawer || !cover) return;
      // Safari does not focus a button that is clicked.
      const opener = document.activeElement === document.body ? (button.current ?? undefined) : undefined;
      const opening = { drawer, opener, signal: context.signal, close: () => setOpen(false) };
      openLayer({ element: drawer, companions: [cover], opener, signal: context.signal, onDismiss: opening.close });
      closeOnLeaving(opening, `[data-overlay-of="${ownId}"]`);
      offerDragging(opening, context);
    },
    [isOpen, isHydrated],
  );

  const layer = (
    <div dir={dir} className="porchlight-drawer-layer">
      <div ref={overlay} className="porchlight-drawer-overlay" data-overlay-of={ownId} data-state={state} />
      <div
        id={ownId}
        role="dialog"
        aria-label={label}
        aria-modal={isOpen || undefined}
        aria-hidden={(isHydrated && !isOpen) || undefined}
        {...rest}
        ref={attach}
        className={classes('porchlight-drawer', className)}
        data-state={state}
        data-side={side}
        data-origin={side === 'end' ? 'side-reverse' : side}
      >
        <button
          type="button"
          className="porchlight-drawer-close"
          aria-label={text('popup.close', 'Close')}
          onClick={() => setOpen(false)}
        >
          ×
        </button>
        {children}
      </div>
    </div>
  );

  return (
    <>
      <Style name="drawer" css={css} />
      {trigger && (
        <button
          ref={button}
          type="button"
          className="porchlight-drawer-trigger"
          aria-haspopup="dialog"
          aria-expanded={isOpen}
          aria-controls={rest.id ?? ownId}
          onClick={() => setOpen(!isOpen)}
        >
          {trigger}
        </button>
      )}
      {/* A server has no portals. In the body, no header's filter or transform can trap it. */}
      {isHydrated ? createPortal(layer, document.body) : layer}
    </>
  );
});
