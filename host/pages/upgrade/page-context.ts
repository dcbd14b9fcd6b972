import type { Settings } from '../../../core/types';
import type { SiteFile } from '../../site/files';
import type { SourceDocument } from '../html/document';
import type { RuntimeFiles } from './runtime-files';

export interface PageContext {
  runtime: RuntimeFiles;
  settings: Settings;
  /** The site's own file for a URL on this page, if there is one. */
  findLocal(url: string): Promise<SiteFile | undefined>;
  /** A device script as it will be served. */
  readDeviceScript(file: SiteFile): Promise<string>;
  /** Further edits, made in the same pass. */
  editPage?(document: SourceDocument): Promise<void> | undefined;
}
