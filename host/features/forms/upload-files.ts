import { UPLOADS_PATH } from '../../../adapters/platform/forms';
import type { Store } from '../../database/store';
import type { OpenedSite } from '../../site/site';

export const downloadUrl = ({ config }: OpenedSite, key: string) => `${config.publicUrl ?? ''}${UPLOADS_PATH}/${key}`;

/** The file goes before its row, so that a crash leaves no file unaccounted for. */
export async function discardUpload({ database, files }: Omit<Store, 'place'>, key: string): Promise<void> {
  await files.remove(key);
  await database.deleteFrom('uploads').where('key', '=', key).execute();
}
