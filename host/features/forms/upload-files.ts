import { rm } from 'node:fs/promises';
import path from 'node:path';
import { UPLOADS_PATH } from '../../../adapters/platform/forms';
import type { Database } from '../../database/tables';
import type { OpenedSite } from '../../site/site';

export const uploadLocation = (dataFolder: string, key: string) => path.join(dataFolder, 'uploads', key);

export const downloadUrl = ({ config }: OpenedSite, key: string) => `${config.publicUrl ?? ''}${UPLOADS_PATH}/${key}`;

/** The file goes before its row, so that a crash leaves no file unaccounted for. */
export async function discardUpload(database: Database, dataFolder: string, key: string): Promise<void> {
  await rm(uploadLocation(dataFolder, key), { force: true });
  await database.deleteFrom('uploads').where('key', '=', key).execute();
}
