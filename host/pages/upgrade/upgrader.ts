import { createCache } from '../../../core/helpers/cache';
import type { Settings } from '../../../core/types';
import { browserSettings } from '../../config/schema';
import { InputError } from '../../errors';
import { readText, revisionOf, type SiteFile } from '../../site/files';
import { inMegabytes, LIMITS } from '../../site/limits';
import type { OpenedSite } from '../../site/site';
import { resolveLocalUrl } from '../../site/urls';
import type { SourceDocument } from '../html/document';
import { holdBackInCss } from './hold-back-addresses';
import { holdBackStatements } from './hold-back-code';
import { upgradePage } from './page';
import type { RuntimeFiles } from './runtime-files';
import { repairDeviceScript } from './start-up-script';

/** The kinds of file that do not go out as they are. */
export interface Upgrader {
  page(file: SiteFile): Promise<string>;
  /** Changes whenever what `page` gives does. */
  revisionOfPage(file: SiteFile): Promise<string>;
  deviceScript(file: SiteFile): Promise<string>;
  styleSheet(file: SiteFile): Promise<string>;
}

const DEVICE_SCRIPTS_KEPT = 6;

type EditPage = (document: SourceDocument, file: SiteFile, site: OpenedSite) => Promise<void>;

export function createUpgrader(site: OpenedSite, runtime: RuntimeFiles, editPage?: EditPage): Upgrader {
  // What a build has held back is released only in the mode that it was built in.
  const { consent, consentExempt } = site.earlierBuild?.settings ?? {};
  const settings: Settings = { ...(consent && { consent, consentExempt }), ...browserSettings(site.config) };
  const deviceScripts = createCache<string>(DEVICE_SCRIPTS_KEPT);
  const deviceScript = (file: SiteFile) =>
    deviceScripts.get(revisionOf(file), async () =>
      holdBackStatements(repairDeviceScript(await readText(file)), settings),
    );

  async function findLocal(url: string, page: SiteFile) {
    const local = resolveLocalUrl(url, page.path);
    return local && site.files.find(local.path);
  }

  async function page(file: SiteFile) {
    try {
      if (file.size > LIMITS.pageBytes) {
        throw new InputError(
          `it is ${inMegabytes(file.size)}, and the limit for a page is ${inMegabytes(LIMITS.pageBytes)}`,
        );
      }
      return await upgradePage(await readText(file), {
        runtime,
        settings,
        findLocal: (url) => findLocal(url, file),
        readDeviceScript: deviceScript,
        editPage: (document) => editPage?.(document, file, site),
      });
    } catch (error) {
      throw error instanceof InputError ? new InputError(`Cannot upgrade ${file.path}: ${error.message}`) : error;
    }
  }

  const styleSheet = async (file: SiteFile) => holdBackInCss(await readText(file), settings);

  return { deviceScript, page, revisionOfPage: async (file) => revisionOf(file), styleSheet };
}
