// A build optimises its finished copy. `serve` has only the site's own files, and mends them on their way out.
import { createCache } from '../../../core/helpers/cache';
import type { Config } from '../../config/schema';
import { extensionOf } from '../../site/file-names';
import { createSiteEdits } from '../site-edits';
import { readSettingsScript } from '../upgrade/head';
import { holdBackStatements } from '../upgrade/hold-back-code';
import { isDeviceScript, repairDeviceScript } from '../upgrade/start-up-script';
import { hashOf } from './cache';
import type { PageSource } from './source';

export type ServedWith = Pick<Config, 'replace'>;

const DEVICE_SCRIPTS_KEPT = 6;
const deviceScripts = createCache<string>(DEVICE_SCRIPTS_KEPT);

/** The same page, whose scripts read as a visitor would get them. */
export function asServed(source: PageSource, config: ServedWith): PageSource {
  const settings = readSettingsScript(source.document);
  const edits = createSiteEdits(config);
  return {
    ...source,
    async readLocal(url) {
      const file = await source.readLocal(url);
      if (!file || extensionOf(file.path) !== '.js') return file;
      const code = edits.forExtension('.js')?.(file.text()) ?? file.text();
      const served = isDeviceScript(file.path)
        ? await deviceScripts.get(hashOf(JSON.stringify([code, settings.consent, settings.consentExempt])), async () =>
            holdBackStatements(repairDeviceScript(code), settings),
          )
        : code;
      return { ...file, text: () => served };
    },
  };
}
