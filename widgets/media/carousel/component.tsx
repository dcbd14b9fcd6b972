import { Children, type CSSProperties, forwardRef, useEffect, useRef, useState } from 'react';
import { type Failing, useBehaviour } from '../../../adapters/react/public/behaviour';
import { useControllable } from '../../../adapters/react/public/controllable';
import { classes, flag, type PropsOn, Style } from '../../../adapters/react/public/parts';
import { useText } from '../../../adapters/react/public/provider';
import { all, isRightToLeft } from '../../../core/helpers/dom';
import { onAbort } from '../../../core/helpers/scope';
import { reportBrokenPictures } from '../shared/report-pictures';
import css from './component.css?text';
import type { Move } from './stage';
import { startCarousel } from './start';

interface OwnProps extends Failing {
  /** Its name for screen readers. */
  label: string;
  /** The first slide in view, counted from 0. */
  index?: number;
  defaultIndex?: number;
  onIndexChange?(index: number): void;
  /** Changes slides by itself while it is seen and nobody is using it, and adds a button that stops it. */
  autoplay?: boolean;
  /** Milliseconds on each slide. Default 7,000. */
  interval?: number;
  /** Default `slide`. A fade shows one slide at a time. */
  effect?: 'slide' | 'fade';
  /** Milliseconds for one change. Default 600. */
  duration?: number;
  /** Slides in view. Default 1. */
  perView?: number;
  /** Both default to true. Without arrows, give the visitor another way than a swipe. */
  arrows?: boolean;
  dots?: boolean;
}

export type SliderProps = PropsOn<'div', OwnProps>;

const loaders = { glider: () => import('../glider') };
const within = (value: number, least: number, most: number) => Math.max(least, Math.min(Math.floor(value) || 0, most));

/** A carousel, of which each child is a slide. */
export const Slider = /* @__PURE__ */ forwardRef<HTMLDivElement, SliderProps>(function Slider(
  {
    label,
    index,
    defaultIndex = 0,
    onIndexChange,
    autoplay,
    interval = 7000,
    effect = 'slide',
    duration = 600,
    perView = 1,
    arrows = true,
    dots = true,
    onError,
    className,
    children,
    ...rest
  },
  ref,
) {
  const slides = Children.toArray(children).map((content, at) => ({
    content,
    key: (content as { key?: string }).key ?? at,
  }));
  const count = slides.length;
  const inView = effect === 'fade' ? 1 : within(perView, 1, count);
  const stops = count - inView + 1;
  const [wanted, setIndex] = useControllable("Slider's `index`", index, defaultIndex, onIndexChange);
  const current = within(wanted, 0, stops - 1);
  // The visitor moves the slides before a parent hears of it. One that does not agree has them moved back.
  const [shown, setShown] = useState(current);
  const position = useRef(current);
  const frame = useRef<HTMLDivElement>(null);
  const goTo = useRef<Move>(undefined);
  const text = useText();

  useBehaviour(
    { name: 'Slider', loaders, onError },
    (context) => {
      const root = frame.current as HTMLElement;
      const [viewport] = all('.porchlight-slider-viewport', root) as [HTMLElement];
      const list = viewport.firstElementChild as HTMLElement;
      const controls = (name: string) =>
        all(`.porchlight-slider-${name}`, root).filter((control) => !viewport.contains(control));
      const parts = [...list.children] as HTMLElement[];
      reportBrokenPictures(list, context);
      if (count < 2) return context.log.warn(`"${label}" needs two slides or more, and has ${count}`);
      if (stops < 2) return;

      goTo.current = startCarousel(
        {
          frame: root,
          viewport,
          list,
          slides: parts,
          inView,
          first: current,
          duration,
          fades: effect === 'fade',
          autoplay: autoplay ? { interval, pausesOnHover: true } : undefined,
          arrows: isRightToLeft(root) ? controls('arrow').reverse() : controls('arrow'),
          dots: controls('dot'),
          prepare(at) {
            for (const image of all<HTMLImageElement>('img[loading=lazy]', parts[at])) image.loading = 'eager';
          },
          mark(at, _, isCurrent) {
            if (!isCurrent) return;
            position.current = at;
            setShown(at);
            setIndex(at);
          },
        },
        context,
      );
      onAbort(context.signal, () => (goTo.current = undefined));
    },
    [slides.map(({ key }) => key).join(), inView, effect, duration, autoplay, interval, arrows, dots, text],
  );

  useEffect(() => {
    if (shown !== current && position.current !== current) goTo.current?.(current);
  }, [shown, current]);

  const arrow = (direction: string, name: string, symbol: string) =>
    arrows && (
      <button type="button" className="porchlight-slider-arrow" data-direction={direction} aria-label={name}>
        {symbol}
      </button>
    );

  return (
    <>
      <Style name="slider" css={css} />
      <div {...rest} ref={ref} className={classes('porchlight-slider', className)} data-effect={effect}>
        {/* biome-ignore lint/a11y/useSemanticElements: a carousel is no group of fields */}
        <div ref={frame} role="group" aria-label={label}>
          <div className="porchlight-slider-viewport">
            <div className="porchlight-slider-slides" style={{ '--per-view': inView } as CSSProperties}>
              {slides.map(({ content, key }, at) => (
                <div key={key} className="porchlight-slide" data-active={flag(at >= current && at < current + inView)}>
                  {content}
                </div>
              ))}
            </div>
          </div>
          {stops > 1 && (arrows || dots || autoplay) && (
            <div className="porchlight-slider-controls">
              {arrow('previous', text('slider.previous', 'Previous slide'), '‹')}
              {slides.slice(0, dots ? stops : 0).map(({ key }, at) => (
                <button
                  key={key}
                  type="button"
                  className="porchlight-slider-dot"
                  aria-label={text('slider.slide', 'Slide {number} of {count}', { number: at + 1, count })}
                  aria-current={at === current}
                />
              ))}
              {arrow('next', text('slider.next', 'Next slide'), '›')}
            </div>
          )}
        </div>
      </div>
    </>
  );
});
