import { type MouseEvent, useCallback, useEffect, useState } from 'react';
import { type AlbumPhoto, fetchAlbumPhotos } from '../../../adapters/platform/photos';
import { useText, useWidgetContext } from '../../../adapters/react';
import { toNumber } from '../../../core/helpers/attributes';
import { webUrl } from '../../../core/helpers/urls';
import { showPictures } from '../lightbox/picture';
import { shortenCount } from './albums';

interface Photo {
  source: string;
  caption: string;
  likes: number;
}

function toSafePhotos({ source: address, caption, likes }: AlbumPhoto): Photo[] {
  const source = webUrl(address);
  return source ? [{ source, caption: `${caption ?? ''}`, likes: toNumber(likes) ?? 0 }] : [];
}

export function AlbumPhotos({ id }: { id: string }) {
  const runtime = useWidgetContext();
  const text = useText();
  const [outcome, setOutcome] = useState<Photo[] | 'loading' | 'failed'>('loading');

  const load = useCallback(async () => {
    setOutcome('loading');
    try {
      setOutcome((await fetchAlbumPhotos(runtime.request, id)).flatMap(toSafePhotos));
    } catch (error) {
      if (!runtime.signal.aborted) runtime.log.error(`could not load album ${id}`, error);
      setOutcome('failed');
    }
  }, [runtime, id]);
  useEffect(() => void load(), [load]);

  const photos = typeof outcome === 'string' ? [] : outcome;
  const status =
    outcome === 'loading'
      ? text('albums.loading', 'Loading photos…')
      : outcome === 'failed'
        ? text('albums.failed', 'This album could not be loaded.')
        : !photos.length && text('albums.empty', 'This album is empty.');

  function enlarge(event: MouseEvent<HTMLElement>, index: number) {
    event.preventDefault();
    const pictures = photos.map(({ source, caption }) => ({ original: source, alt: caption, text: caption }));
    showPictures({ pictures, index, opener: event.currentTarget }, runtime);
  }

  function retry({ currentTarget }: MouseEvent<HTMLElement>) {
    currentTarget.parentElement?.querySelector<HTMLElement>('.backBtn')?.focus();
    load();
  }

  return (
    <>
      <div role="status">{status && <p key={status}>{status}</p>}</div>
      {outcome === 'failed' && (
        <button type="button" className="retryBtn" onClick={retry}>
          {text('albums.retry', 'Try again')}
        </button>
      )}
      <ul className="dmSocialGalleryHolder">
        {photos.map(({ source, caption, likes }, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: the list never changes, and may hold one file twice
          <li key={index} className="photoGalleryThumbs">
            <a className="thumb" href={source} onClick={(event) => enlarge(event, index)}>
              <img
                loading="lazy"
                src={source}
                alt={caption || text('gallery.picture', 'Picture {number}', { number: index + 1 })}
              />
              {likes > 0 && (
                <span className="statusContainer">
                  <span
                    className="likes"
                    role="img"
                    aria-label={text('albums.likes', 'Likes: {count}', { count: shortenCount(likes) })}
                  >
                    {shortenCount(likes)}
                  </span>
                </span>
              )}
            </a>
          </li>
        ))}
      </ul>
    </>
  );
}
