import { forwardRef, type ReactNode, useState } from 'react';
import { type Failing, useBehaviour } from '../../../adapters/react/public/behaviour';
import { type PropsOn, Style, useSharedRef } from '../../../adapters/react/public/parts';
import { useText } from '../../../adapters/react/public/provider';
import { useLatest } from '../../../adapters/react/public/sources';
import { COMPONENT_MARK } from '../../../core/helpers/own-markup';
import { countDown, describeTimeLeft, twoDigits } from './count-down';
import css from './countdown.css?text';
import { instantOf } from './instant';
import { type TimeLeft, UNITS, type Unit } from './time-left';

interface OwnProps extends Failing {
  /** `YYYY-MM-DD`. */
  date: string;
  /** `HH:mm`. Default midnight. */
  time?: string;
  /** Such as `Europe/London`. Default UTC. */
  timeZone?: string;
  labels?: Partial<Record<Unit, string>>;
  /** The time has come, or had come already. */
  onEnd?(): void;
  /** Takes the clock's place at the end. Without any, it stays at zero. */
  children?: ReactNode;
}

export type CountdownProps = PropsOn<'div', OwnProps>;

/** A server cannot know when its page will be read, so it writes dashes, and names the clock by its end. */
export const Countdown = /* @__PURE__ */ forwardRef<HTMLDivElement, CountdownProps>(function Countdown(
  { date, time = '00:00', timeZone = 'UTC', labels, onEnd, onError, children, ...rest },
  ref,
) {
  const [own, attach] = useSharedRef(ref);
  const [left, setLeft] = useState<TimeLeft>();
  const [ending, setEnding] = useState<{ isWatched: boolean }>();
  const latest = useLatest(onEnd);
  const text = useText();

  useBehaviour(
    { name: 'Countdown', onError },
    ({ signal }) => {
      setLeft(undefined);
      setEnding(undefined);
      function finish(isWatched: boolean) {
        setEnding({ isWatched });
        latest.current?.();
      }
      countDown(own.current as HTMLElement, instantOf(date, time, timeZone), { show: setLeft, finish }, signal);
    },
    [date, time, timeZone],
  );

  return (
    <>
      <Style name="countdown" css={css} />
      <div {...rest} ref={attach} data-state={ending ? 'ended' : 'running'}>
        <div className="dmCountdown" {...{ [COMPONENT_MARK]: '' }}>
          {ending && children ? (
            <div className="countdown-message" role={ending.isWatched ? 'alert' : undefined}>
              {children}
            </div>
          ) : (
            <div
              className="countdown-clock"
              role="timer"
              aria-label={left ? describeTimeLeft(left, text) : `${date} ${time} ${timeZone}`}
            >
              <div className="container" aria-hidden="true">
                {UNITS.map((unit) => (
                  <div key={unit}>
                    <span className={`number ${unit}`}>
                      <bdi translate="no">{left ? twoDigits(left[unit]) : '––'}</bdi>
                    </span>
                    {` ${labels?.[unit] ?? unit}`}
                  </div>
                ))}
              </div>
            </div>
          )}
        </div>
      </div>
    </>
  );
});
