// A page, and all else that its optimisation reads. Each file read is noted, since the result depends on it.
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { createCache } from '../../../core/helpers/cache';
import { revisionOf, type SiteFile, type SiteFiles } from '../../site/files';
import { resolveLocalUrl } from '../../site/urls';
import { decodeText } from '../../text/encoding';
import { parseDocument, type SourceDocument } from '../html/document';
import type { RuntimeFiles } from '../upgrade/runtime-files';
import { hashOf } from './cache';

export interface LocalFile extends SiteFile {
  /** Of its content. */
  hash: string;
}

export interface PageSource {
  /** The page's path in the site, which its relative URLs start from. */
  path: string;
  document: SourceDocument;
  /** The site's own file at a URL on this page, if there is one. */
  findLocal(url: string): Promise<LocalFile | undefined>;
  readLocal(url: string): Promise<(LocalFile & { text(): string }) | undefined>;
  runtime: RuntimeFiles;
  /** A built browser file, by its URL. */
  readBuilt(url: string): Promise<string>;
  readChunk(name: string): Promise<string>;
  /** The hashes of the files that were asked for, by path. A missing file's is empty. */
  inputs: Record<string, string>;
}

const HASHES_KEPT = 5000;
const hashes = createCache<string>(HASHES_KEPT);

export async function findWithHash(files: SiteFiles, sitePath: string): Promise<LocalFile | undefined> {
  const file = await files.find(sitePath);
  if (!file) return undefined;
  const hash = await hashes.get(`${file.location} ${revisionOf(file)}`, async () =>
    hashOf(await readFile(file.location)),
  );
  return { ...file, hash };
}

export function openPageSource(html: string, pagePath: string, files: SiteFiles, runtime: RuntimeFiles): PageSource {
  const inputs: Record<string, string> = {};

  async function findLocal(url: string) {
    const local = resolveLocalUrl(url, pagePath);
    if (!local) return undefined;
    const file = await findWithHash(files, local.path);
    inputs[local.path] = file?.hash ?? '';
    return file;
  }

  const readBuilt = (url: string) =>
    readFile(path.join(runtime.folder, path.posix.basename(url.replace(/\?.*/, ''))), 'utf8');

  return {
    path: pagePath,
    document: parseDocument(html),
    inputs,
    findLocal,
    async readLocal(url) {
      const file = await findLocal(url);
      const bytes = file && (await readFile(file.location));
      return file && bytes && { ...file, text: () => decodeText(bytes) };
    },
    runtime,
    readBuilt,
    readChunk: (name) => readBuilt(runtime.chunkUrl(name)),
  };
}
