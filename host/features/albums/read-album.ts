import { z } from 'zod';
import type { AlbumReply } from '../../../adapters/platform/photos';
import { InputError } from '../../errors';
import { findDataFile, readDataFile } from '../../site/data-files';
import type { OpenedSite } from '../../site/site';

const albumSchema = z.object({
  photos: z.array(
    z.object({
      source: z.string().min(1),
      caption: z.string().default(''),
      likes: z.number().int().nonnegative().default(0),
    }),
  ),
});

function parseAlbum(text: string): AlbumReply {
  const { data, error } = albumSchema.safeParse(JSON.parse(text));
  if (error) throw new InputError(`it is not an album: ${z.prettifyError(error)}`);
  return data;
}

/** `id` becomes part of a file's name, so check it first. */
export async function readAlbum(site: OpenedSite, id: string): Promise<AlbumReply | undefined> {
  const file = await findDataFile(site, `albums/${id}.json`);
  return file && readDataFile(file, parseAlbum);
}
