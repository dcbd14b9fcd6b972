import { forwardRef } from 'react';
import { onAbort } from '../../../core/helpers/scope';
import { useScopedEffect } from './behaviour';
import { useNeededRuntime } from './needs-runtime';
import { type PropsOn, useSharedRef } from './parts';

export type WidgetProps = PropsOn<
  'div',
  {
    /** HTML that you wrote. Never pass a visitor's or an API's text. */
    markup: string;
    children?: never;
  }
>;

/**
 * Any widget, from its markup. That is written after hydration and below React's own node: the runtime
 * would otherwise find it in the server's HTML, and change it under React.
 */
export const Widget = /* @__PURE__ */ forwardRef<HTMLDivElement, WidgetProps>(function Widget(
  { markup, ...rest },
  ref,
) {
  const runtime = useNeededRuntime('Widget');
  const [own, attach] = useSharedRef(ref);
  useScopedEffect(
    (signal) => {
      const host = own.current as HTMLElement;
      host.innerHTML = markup;
      runtime?.mount(host);
      onAbort(signal, () => {
        runtime?.unmount(host);
        host.replaceChildren();
      });
    },
    [runtime, markup],
  );
  return <div {...rest} ref={attach} />;
});
