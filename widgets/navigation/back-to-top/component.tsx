import { forwardRef } from 'react';
import { classes, type PropsOn, Style } from '../../../adapters/react/public/parts';
import { useText } from '../../../adapters/react/public/provider';
import { useScroll } from '../../../adapters/react/public/window';
import css from './component.css?text';
import { goToTop, SHOWN_FROM } from './go-to-top';

export type BackToTopProps = PropsOn<
  'a',
  {
    /** It shows once the page has scrolled this many pixels. Default 400. */
    after?: number;
  }
>;

/** A link that takes the page and the focus back to the top. Its children replace the arrow. */
export const BackToTop = /* @__PURE__ */ forwardRef<HTMLAnchorElement, BackToTopProps>(function BackToTop(
  { after = SHOWN_FROM, className, onClick, children, ...rest },
  ref,
) {
  const isShown = useScroll((pixels) => pixels >= after);
  const text = useText();
  return (
    <>
      <Style name="back-to-top" css={css} />
      {/* biome-ignore lint/a11y/useValidAnchor: without scripts it is a link that works */}
      <a
        href="#top"
        aria-label={typeof children === 'string' ? undefined : text('navigation.backToTop', 'Back to top')}
        {...rest}
        ref={ref}
        className={classes('porchlight-back-to-top', className)}
        data-state={isShown ? 'shown' : 'hidden'}
        onClick={(event) => {
          onClick?.(event);
          if (!event.defaultPrevented) goToTop(event);
        }}
      >
        {children ?? '↑'}
      </a>
    </>
  );
});
