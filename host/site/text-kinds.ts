import { extensionOf } from './file-names';
import { isPage, type SiteFile } from './files';
import { LIMITS } from './limits';
import { FEED_ADDRESSES } from './routes';

const LOOSE_TEXT = ['.js', '.mjs', '.json', '.webmanifest', '.rss', '.xml', '.csv'];

/** How a file's URLs are written. Nothing for a file that has none. */
export async function textKindOf(file: SiteFile): Promise<'page' | 'css' | 'text' | undefined> {
  if (await isPage(file)) return 'page';
  if (file.size > LIMITS.pageBytes) return undefined;
  const extension = extensionOf(file.path);
  // Browsers save a web font's style sheet with no extension.
  if (extension === '.css' || /(^|\/)css2?([?@(].*)?$/.test(file.path)) return 'css';
  return LOOSE_TEXT.includes(extension) || FEED_ADDRESSES.includes(file.path) ? 'text' : undefined;
}
