import { createCache } from '../../../core/helpers/cache';
import type { Settings } from '../../../core/types';
import { browserSettings } from '../../config/schema';
import { InputError } from '../../errors';
import { extensionOf } from '../../site/file-names';
import { isAtOrBelow, readText, revisionOf, type SiteFile } from '../../site/files';
import { explainOversize, LIMITS } from '../../site/limits';
import type { OpenedSite, TaskInput } from '../../site/site';
import { resolveLocalUrl } from '../../site/urls';
import { isGenerated } from '../generated';
import type { SourceDocument } from '../html/document';
import { createSiteEdits } from '../site-edits';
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
  /** Any other file in which the config's `replace` changes something. */
  replaced(file: SiteFile): Promise<string | undefined>;
}

const DEVICE_SCRIPTS_KEPT = 6;

type EditPage = (document: SourceDocument, file: SiteFile, site: OpenedSite) => Promise<void>;

export const mendDeviceScript = (_: OpenedSite, { text, settings }: Required<TaskInput> & { settings: Settings }) =>
  holdBackStatements(repairDeviceScript(text), settings);

export function createUpgrader(
  site: OpenedSite,
  runtime: RuntimeFiles,
  editPage?: EditPage,
  edits = createSiteEdits(site.config),
): Upgrader {
  // What a build has held back is released only in the mode that it was built in.
  const { consent, consentExempt } = site.earlierBuild?.settings ?? {};
  const settings: Settings = { ...(consent && { consent, consentExempt }), ...browserSettings(site.config) };
  const deviceScripts = createCache<string>(DEVICE_SCRIPTS_KEPT);
  const deviceScript = (file: SiteFile) =>
    deviceScripts.get(revisionOf(file), async () =>
      site.offload(mendDeviceScript, { file, text: (await replaced(file)) ?? (await readText(file)), settings }),
    );

  async function findLocal(url: string, page: SiteFile) {
    const local = resolveLocalUrl(url, page.path);
    return local && ((await site.files.find(local.path)) ?? site.files.find(await site.files.spell(local.path)));
  }

  async function replaced(file: SiteFile) {
    const edit = edits.forExtension(extensionOf(file.path));
    if (!edit || file.size > LIMITS.pageBytes || !isAtOrBelow(file.location, site.files.root)) return undefined;
    const text = await readText(file);
    const edited = edit(text);
    return edited === text ? undefined : edited;
  }

  async function page(file: SiteFile) {
    try {
      const oversize = explainOversize(file.size);
      if (oversize) throw new InputError(oversize);
      const source = await readText(file);
      if (isGenerated(source)) return source;
      return await upgradePage(edits.page(source), {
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

  return { deviceScript, page, replaced, revisionOfPage: async (file) => revisionOf(file), styleSheet };
}
