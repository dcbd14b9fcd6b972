import type { Runtime } from '../../core/types';

export const ONLINE_PHOTOS_PATH = '/_dm/s/rt/api/public/rt/getonlinephotos';

export interface AlbumPhoto {
  source: string;
  caption?: string;
  likes?: number | string;
}

export interface AlbumReply {
  photos: AlbumPhoto[];
}

/** Rejects when the server fails, or answers with something else, as a static host does with its home page. */
export async function fetchAlbumPhotos(request: Runtime['request'], albumId: string): Promise<AlbumPhoto[]> {
  const { text } = await request(ONLINE_PHOTOS_PATH, {
    searchParams: { id: albumId, platform: 'fb' },
    throwError: true,
  });
  try {
    return (JSON.parse(text) as AlbumReply).photos.filter((photo) => typeof photo?.source === 'string');
  } catch {
    throw new Error('The reply is not a list of photos');
  }
}
