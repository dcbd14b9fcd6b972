import { forwardRef, type ReactNode, useState } from 'react';
import { createPortal } from 'react-dom';
import { openLayer } from '../../../adapters/package/layers';
import { EVENTS } from '../../../adapters/page/event-names';
import type { Failing } from '../../../adapters/react/public/behaviour';
import { useNeededRuntime } from '../../../adapters/react/public/needs-runtime';
import { flag, type PropsOn, Style, useSharedRef } from '../../../adapters/react/public/parts';
import { useText } from '../../../adapters/react/public/provider';
import { useSiteBehaviour } from '../../../adapters/react/public/site';
import { useIsHydrated, useLatest } from '../../../adapters/react/public/sources';
import { childController, onAbort } from '../../../core/helpers/scope';
import { takePlace } from '../shared/take-place';
import css from './component.css?text';
import { designOf } from './design';
import { holdFrame, placeForPopups } from './hold-frame';
import type { PopupOptions } from './options';
import frameCss from './popup.css?text';

interface OwnProps extends Failing, Omit<PopupOptions, 'content' | 'onClose' | 'width' | 'height'> {
  open: boolean;
  /** The visitor closed it, another took its place, or it could not be shown. Set `open` to false here. */
  onClose(): void;
  /** Pixels, a fraction of the window below 1, or `auto` to fit the children. Default 700. */
  width?: number | 'auto' | (string & {});
  /** As `width`. Default 400. */
  height?: number | 'auto' | (string & {});
  /** Shown when there is no `name`, `url` or `externalApp`. */
  children?: ReactNode;
}

export interface PopupProps extends Omit<PropsOn<'div', OwnProps>, 'id' | 'content'> {}

type OpenProps = Omit<PopupProps, 'open'>;

/** A popup of the site's, whose content is a builder's page. It waits for the runtime, which alone can start that. */
function PagePopup({ onError, children: _, ...options }: OpenProps): null {
  const latest = useLatest(options);
  const runtime = useNeededRuntime('A Popup with a name, url or externalApp');
  useSiteBehaviour(
    { name: 'Popup', onError },
    (context) => {
      if (!runtime) return;
      const opening = childController(context.signal);
      const { signal } = opening;
      function onClose() {
        if (signal.aborted) return;
        opening.abort();
        latest.current.onClose();
      }
      const given = { ...latest.current, content: undefined, onClose };
      runtime.open('popup', given, signal).then(
        (dialog) => dialog || onClose(),
        (error) => {
          context.log.error('could not be shown', error);
          onClose();
        },
      );
    },
    [runtime, options.name, options.url, options.externalApp],
  );
  return null;
}

const Frame = /* @__PURE__ */ forwardRef<HTMLDivElement, OpenProps>(function Frame(props, ref) {
  const {
    title,
    width,
    height,
    overlayColor,
    backgroundColor,
    borderRadius,
    animation,
    className,
    additionalAttributes = [],
    opener,
    name,
    url,
    externalApp,
    onOpen,
    onClose,
    onError,
    style,
    children,
    ...rest
  } = props;
  const [dialog, attach] = useSharedRef(ref);
  const latest = useLatest({ onOpen, onClose });
  // Read before a child's `autoFocus` moves it.
  const [focused] = useState(() => document.activeElement as HTMLElement);
  const [place] = useState(placeForPopups);
  const text = useText();
  const design = designOf({
    width,
    height,
    overlayColor,
    backgroundColor,
    borderRadius,
    animation,
    className,
    content: null,
  });
  const fit = {
    ...(width === 'auto' && { width: 'fit-content' }),
    ...(height === 'auto' && { height: 'fit-content' }),
  };

  useSiteBehaviour(
    { name: 'Popup', onError },
    (context) => {
      const shown = dialog.current as HTMLElement;
      const slot = shown.lastElementChild as HTMLElement;
      const close = () => latest.current.onClose();
      takePlace('popup', close, context);
      holdFrame(
        shown.parentElement as HTMLElement,
        { opener: opener ?? focused },
        close,
        { openLayer },
        context.signal,
      );
      // Without a stop of its own, plain text could not be scrolled by keyboard.
      if (!slot.querySelector('a[href],button,input,select,textarea')) slot.tabIndex = 0;
      context.mount(slot);
      onAbort(context.signal, () => context.unmount(slot));
      context.events.emit(EVENTS.SHOW_POPUP);
      latest.current.onOpen?.(shown);
    },
    [],
  );

  return createPortal(
    <>
      <Style name="popup" css={frameCss + css} />
      <div className="porchlight-popup">
        <div id="dmPopupMask" className="dmPopupMask" aria-hidden="true" style={design.mask} />
        <div
          role="dialog"
          aria-modal="true"
          aria-label={title || text('popup.label', 'Popup')}
          {...Object.fromEntries(additionalAttributes.map(({ name: key, value }) => [key, value]))}
          {...rest}
          ref={attach}
          id="dmPopup"
          className={design.className}
          style={{ margin: 'auto', ...design.dialog, ...fit, ...style }}
          data-state="open"
          data-fits={flag(width === 'auto' || height === 'auto')}
        >
          <button type="button" className="dmPopupClose" aria-label={text('popup.close', 'Close')}>
            ×
          </button>
          <div className="data">{children}</div>
        </div>
      </div>
    </>,
    place,
  );
});

/** The page's one popup. Its design and its children follow their props while it is open. */
export const Popup = /* @__PURE__ */ forwardRef<HTMLDivElement, PopupProps>(function Popup({ open, ...props }, ref) {
  if (!useIsHydrated() || !open) return null;
  return props.name || props.url || props.externalApp ? <PagePopup {...props} /> : <Frame {...props} ref={ref} />;
});
