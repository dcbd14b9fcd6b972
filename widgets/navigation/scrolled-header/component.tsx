import { forwardRef, useState } from 'react';
import { scheduler } from '../../../adapters/package/window';
import { useScopedEffect } from '../../../adapters/react/public/behaviour';
import { classes, flag, type PropsOn, Style, useSharedRef } from '../../../adapters/react/public/parts';
import { useLatest } from '../../../adapters/react/public/sources';
import { childController, onAbort, scopedStyle } from '../../../core/helpers/scope';
import { watchSizes } from '../shared/sizes';
import css from './component.css?text';
import { DEFAULT_FACTOR, followScrolling } from './follow';

export type StickyHeaderProps = PropsOn<
  'header',
  {
    /** It counts as scrolled once the page has moved by this share of its height. Default 0.5. */
    threshold?: number;
    onScrolledChange?(isScrolled: boolean): void;
  }
>;

/** So that the header covers neither a link's target nor the control that has the focus. */
function keepClearOf(frame: HTMLElement, signal: AbortSignal) {
  let padded: AbortController | undefined;
  function pad() {
    const height = frame.offsetHeight;
    padded?.abort();
    padded = childController(signal);
    scopedStyle(document.documentElement, padded.signal, 'scroll-padding-top', `${height}px`);
  }
  watchSizes([frame], pad, signal);
}

/** A `header` that stays at the top. Style `[data-scrolled]` as you like: the page does not move if it shrinks. */
export const StickyHeader = /* @__PURE__ */ forwardRef<HTMLElement, StickyHeaderProps>(function StickyHeader(
  { threshold = DEFAULT_FACTOR, onScrolledChange, className, ...rest },
  ref,
) {
  const [own, attach] = useSharedRef(ref);
  const [isScrolled, setScrolled] = useState(false);
  const latest = useLatest(onScrolledChange);

  useScopedEffect(
    (signal) => {
      const header = own.current as HTMLElement;
      const frame = header.parentElement as HTMLElement;
      const report = (now: boolean) => {
        setScrolled(now);
        if (!signal.aborted) latest.current?.(now);
      };
      followScrolling(
        {
          header,
          frame,
          factor: threshold,
          mark(_, until) {
            report(true);
            onAbort(until, () => report(false));
          },
          keepRoom: (_, { height }, until) => scopedStyle(frame, until, 'min-height', `${height}px`),
        },
        { scheduler, signal },
      );
      keepClearOf(frame, signal);
    },
    [threshold],
  );

  return (
    <>
      <Style name="header" css={css} />
      <div className="porchlight-header-frame">
        <header
          {...rest}
          ref={attach}
          className={classes('porchlight-header', className)}
          data-scrolled={flag(isScrolled)}
        />
      </div>
    </>
  );
});
