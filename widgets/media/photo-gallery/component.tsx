import {
  type CSSProperties,
  forwardRef,
  type ImgHTMLAttributes,
  type MouseEvent,
  useEffect,
  useRef,
  useState,
} from 'react';
import { type Failing, useBehaviour } from '../../../adapters/react/public/behaviour';
import { useControllable } from '../../../adapters/react/public/controllable';
import { classes, type PropsOn, Style, useSharedRef } from '../../../adapters/react/public/parts';
import { useText } from '../../../adapters/react/public/provider';
import { useLatest } from '../../../adapters/react/public/sources';
import { all } from '../../../core/helpers/dom';
import { loaders } from '../lightbox/loaders';
import { sayItFailed } from '../lightbox/picture';
import { reportBrokenPictures } from '../shared/report-pictures';
import css from './component.css?text';
import { columnsFor } from './layouts';

export interface GalleryImage extends Pick<ImgHTMLAttributes<HTMLImageElement>, 'srcSet' | 'sizes' | 'loading'> {
  /** The whole picture, which the lightbox shows. */
  src: string;
  alt: string;
  /** Its size in pixels, which keeps its room in the page until it has loaded. */
  width: number;
  height: number;
  caption?: string;
  /** A smaller file for the grid. */
  thumbnail?: string;
}

interface OwnProps extends Failing {
  images: readonly GalleryImage[];
  /** The shape of the tiles. Default `square`. With `masonry`, each picture keeps its own. */
  layout?: 'square' | 'vertical' | 'panoramic' | 'masonry';
  /** The most columns, up to 6. Default 4. */
  columns?: number;
  /** Writes the captions under the tiles. The lightbox always has them. */
  showCaptions?: boolean;
  /** The picture that is open in the lightbox, or `null`. */
  index?: number | null;
  defaultIndex?: number | null;
  onIndexChange?(index: number | null): void;
  children?: never;
}

export type GalleryProps = PropsOn<'ul', OwnProps>;

/** A grid of links to pictures. A press opens the lightbox, whose code is fetched then. */
export const Gallery = /* @__PURE__ */ forwardRef<HTMLUListElement, GalleryProps>(function Gallery(
  {
    images,
    layout = 'square',
    columns,
    showCaptions,
    index,
    defaultIndex = null,
    onIndexChange,
    onError,
    className,
    style,
    ...rest
  },
  ref,
) {
  const [list, attach] = useSharedRef(ref);
  const [wanted, setIndex] = useControllable("Gallery's `index`", index, defaultIndex, onIndexChange);
  const pictures = (images ?? []).map(({ src, thumbnail, alt, caption }) => ({
    original: src,
    preview: thumbnail,
    alt,
    text: caption,
  }));
  const open = wanted !== null && pictures[wanted] ? wanted : null;
  const latest = useLatest(open);
  const [shown, setShown] = useState<number | null>(null);
  const goTo = useRef<(index: number) => void>(undefined);
  /** Once the lightbox has failed to come, a link does its own job. */
  const hasFailed = useRef(false);
  const text = useText();

  useBehaviour(
    { name: 'Gallery', onError },
    (context) =>
      pictures.length
        ? reportBrokenPictures(list.current as HTMLElement, context)
        : context.log.warn('it has no images'),
    [!pictures.length],
  );

  useBehaviour(
    { name: 'Gallery', loaders, onError },
    (context) => {
      const { load, log, signal } = context;
      if (open === null) return;
      function onChange(at: number | null) {
        setShown(at);
        if (!signal.aborted) setIndex(at);
      }
      Promise.all([load('photoswipe'), load('layers')])
        .then(([{ openLightbox }, layers]) => {
          const at = latest.current ?? open;
          const opener = all('a', list.current as HTMLElement)[at];
          if (!signal.aborted) goTo.current = openLightbox({ pictures, index: at, opener, onChange }, layers, context);
        })
        .catch((error) => {
          if (signal.aborted) return;
          hasFailed.current = true;
          log.error('could not open the lightbox', error);
          // The notice outlasts this opening, and goes by itself.
          sayItFailed({ ...context, signal: new AbortController().signal });
          setIndex(null);
        });
    },
    [open === null, open !== null && JSON.stringify(pictures)],
  );

  useEffect(() => {
    if (open !== null && shown !== null && shown !== open) goTo.current?.(open);
  }, [open, shown]);

  function enlarge(event: MouseEvent, at: number) {
    if (hasFailed.current || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    setIndex(at);
  }

  const most = columnsFor(layout === 'masonry' ? 'pinterest' : layout, columns, false);
  return (
    <>
      <Style name="gallery" css={css} />
      <ul
        {...rest}
        ref={attach}
        className={classes('porchlight-gallery', className)}
        style={{ '--columns': most, ...style } as CSSProperties}
        data-layout={layout}
      >
        {images?.map(({ src, thumbnail, alt, caption, width, height, srcSet, sizes, loading = 'lazy' }, at) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a file may be there twice, and a tile holds no state
          <li key={at}>
            <figure>
              <a href={src} onClick={(event) => enlarge(event, at)}>
                <img
                  {...{ loading, width, height, sizes, srcSet }}
                  src={thumbnail ?? src}
                  alt={alt || caption || text('gallery.picture', 'Picture {number}', { number: at + 1 })}
                />
              </a>
              {showCaptions && caption && <figcaption>{caption}</figcaption>}
            </figure>
          </li>
        ))}
      </ul>
    </>
  );
});
