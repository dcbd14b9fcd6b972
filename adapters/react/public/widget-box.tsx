import { type ComponentPropsWithoutRef, forwardRef, type ReactNode } from 'react';
import { COMPONENT_MARK } from '../../../core/helpers/own-markup';
import type { WidgetContext } from '../../../core/types';
import { RuntimeContext } from '../context';
import { Style } from './parts';

interface Props extends ComponentPropsWithoutRef<'div'> {
  context: WidgetContext;
  /** The class of the widget's root, by which its own sheet and sites' sheets know it. */
  widgetClass: string;
  css: string;
  children?: ReactNode;
}

/** Holds the very parts that a widget draws on a builder's page, here on the app's React. */
export const WidgetBox = /* @__PURE__ */ forwardRef<HTMLDivElement, Props>(function WidgetBox(
  { context, widgetClass, css, children, ...rest },
  ref,
) {
  return (
    <RuntimeContext.Provider value={context}>
      <Style name={widgetClass} css={css} />
      <div {...rest} ref={ref}>
        <div className={widgetClass} {...{ [COMPONENT_MARK]: '' }}>
          {children}
        </div>
      </div>
    </RuntimeContext.Provider>
  );
});
