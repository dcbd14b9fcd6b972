import { useRef, useState } from 'react';
import { useBrowserLayoutEffect, useText, useWidgetContext } from '../../../adapters/react';
import { scopedAttribute } from '../../../core/helpers/scope';
import { AlbumPhotos } from './album-photos';
import type { Album } from './albums';

interface Props {
  /** The widget's root, once that is in the page. */
  findRoot(): HTMLElement;
  heading?: string;
  albums: Album[];
}

export function SocialAlbums({ findRoot, heading, albums }: Props) {
  const text = useText();
  const { $environment } = useWidgetContext();
  const [album, setAlbum] = useState<Album>();
  const lastOpened = useRef<Album>(undefined);

  // A tap made before this had loaded is played again on the server's link, which has left the page by then.
  useBrowserLayoutEffect(() => {
    const listening = new AbortController();
    for (const tapped of albums) {
      const open = (event: Event) => {
        event.preventDefault();
        setAlbum(tapped);
      };
      tapped.link?.addEventListener('click', open, { signal: listening.signal });
    }
    return () => listening.abort();
  }, [albums]);

  // Each change of view removes the control that had the focus.
  useBrowserLayoutEffect(() => {
    const inside = new AbortController();
    if (album) {
      const root = findRoot();
      scopedAttribute(root, inside.signal, 'inside-album', 'true');
      root.querySelector<HTMLElement>('.backBtn')?.focus();
    } else if (lastOpened.current) {
      const at = albums.findIndex(({ id }) => id === lastOpened.current?.id);
      findRoot().querySelectorAll<HTMLElement>('.thumb')[at]?.focus();
    }
    lastOpened.current = album;
    return () => inside.abort();
  }, [album]);

  const title = album?.name || heading;
  return (
    <>
      {title && (
        <h3 key={title} className="socialgalleryheader">
          {title}
        </h3>
      )}
      {album ? (
        <>
          <button type="button" className="backBtn" onClick={() => setAlbum(undefined)}>
            {text('albums.back', 'Back to albums')}
          </button>
          <AlbumPhotos id={album.id} />
        </>
      ) : (
        <ul className="dmSocialGalleryHolder">
          {albums.map((listed, index) => (
            <li key={listed.id} className="photoGalleryThumbs">
              <button type="button" className="thumb" onClick={() => $environment.get() === 'live' && setAlbum(listed)}>
                <img id={listed.id} src={listed.cover} alt="" loading="lazy" />
                <span className="caption">
                  {listed.name || text('albums.album', 'Album {number}', { number: index + 1 })}
                </span>
              </button>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
