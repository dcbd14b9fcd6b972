import { forwardRef } from 'react';
import { useScopedEffect } from '../../../adapters/react/public/behaviour';
import { classes, type PropsOn, useSharedRef } from '../../../adapters/react/public/parts';
import { useLatest } from '../../../adapters/react/public/sources';
import { isRightToLeft } from '../../../core/helpers/dom';
import { enterWhenSeen, hasEntered } from './enter';

export type RevealProps = PropsOn<
  'div',
  {
    /** Default `fade`. */
    animation?: 'fade' | 'slide' | 'zoom' | 'bounce' | 'roll' | 'flip';
    /** Where it comes from. Default `bottom`. */
    from?: 'bottom' | 'top' | 'start' | 'end' | 'none';
    /** Milliseconds, like `delay`. Default 700. */
    duration?: number;
    delay?: number;
    /** Scales the movement. Default 1. */
    intensity?: number;
    /** Called once: as it comes in, or at once if it was in view from the start. */
    onReveal?(): void;
  }
>;

/** Brings its children in as they are scrolled to. What is in view already, or has no scripts, is simply there. */
export const Reveal = /* @__PURE__ */ forwardRef<HTMLDivElement, RevealProps>(function Reveal(
  { animation = 'fade', from = 'bottom', duration = 700, delay = 0, intensity = 1, onReveal, className, ...rest },
  ref,
) {
  const [own, attach] = useSharedRef(ref);
  const latest = useLatest(onReveal);
  useScopedEffect(
    (signal) => {
      const block = own.current as HTMLElement;
      if (hasEntered(block)) return;
      const [start, end] = isRightToLeft(block) ? ['right', 'left'] : ['left', 'right'];
      const direction = { bottom: 'up', top: 'down', start, end, none: '' }[from];
      const entrance = { name: `${animation}InCombo`, direction, duration, delay, intensity };
      enterWhenSeen(block, entrance, () => latest.current?.(), signal);
    },
    [animation, from, duration, delay, intensity],
  );
  return <div {...rest} ref={attach} className={classes('porchlight-reveal', className)} />;
});
