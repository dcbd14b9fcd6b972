import type { ContentLibrary } from '../../../adapters/platform/site-data';
import { InputError } from '../../errors';
import { findDataFile, readDataFile } from '../../site/data-files';
import type { OpenedSite } from '../../site/site';

function parseLibrary(text: string): ContentLibrary {
  const json = JSON.parse(text);
  if (json?.constructor !== Object) throw new InputError('expected an object, such as { "business_data": {} }');
  return json;
}

export async function readContentLibrary(site: OpenedSite): Promise<ContentLibrary | undefined> {
  const file = await findDataFile(site, 'content-library.json');
  return file && readDataFile(file, parseLibrary);
}
