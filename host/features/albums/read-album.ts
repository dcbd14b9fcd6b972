import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { z } from 'zod';
import type { AlbumReply } from '../../../adapters/platform/photos';
import { InputError } from '../../errors';
import { decodeText } from '../../site/encoding';
import type { Site } from '../../site/site';

const albumSchema = z.object({
  photos: z.array(
    z.object({
      source: z.string().min(1),
      caption: z.string().default(''),
      likes: z.number().int().nonnegative().default(0),
    }),
  ),
});

/** The album in the site's `_data/albums`, or else in the host's own folder. Throws if its file is not an album. */
export async function readAlbum({ files, dataFolder }: Site, id: string): Promise<AlbumReply | undefined> {
  const inSite = await files.find(`_data/albums/${id}.json`);
  const file = inSite?.location ?? path.join(dataFolder, 'albums', `${id}.json`);
  if (!existsSync(file)) return undefined;
  try {
    return albumSchema.parse(JSON.parse(decodeText(await readFile(file))));
  } catch (error) {
    const cause = error instanceof z.ZodError ? z.prettifyError(error) : (error as Error).message;
    throw new InputError(`${file} is not an album: ${cause}`);
  }
}
