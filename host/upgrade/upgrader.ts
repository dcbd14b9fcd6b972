import { readFile } from 'node:fs/promises';
import { createCache } from '../../core/helpers/cache';
import { browserSettings } from '../config/schema';
import { decodeText } from '../site/encoding';
import type { SiteFile } from '../site/files';
import type { Site } from '../site/site';
import { holdBackStatements } from './hold-back-code';
import { upgradePage } from './page';
import type { RuntimeFiles } from './runtime-files';
import { repairDeviceScript } from './start-up-script';

/** The two kinds of file that do not go out as they are. */
export interface Upgrader {
  page(file: SiteFile): Promise<string>;
  deviceScript(file: SiteFile): Promise<string>;
}

/** Changes whenever the file does. */
export const revisionOf = ({ path, size, modified }: SiteFile) => `${path} ${size} ${modified.getTime()}`;

export const readText = async (file: SiteFile) => decodeText(await readFile(file.location));

const PLACEHOLDER_ORIGIN = 'http://site.invalid';
const DEVICE_SCRIPTS_KEPT = 6;

export function createUpgrader(site: Site, runtime: RuntimeFiles): Upgrader {
  const settings = browserSettings(site.config);
  const deviceScripts = createCache<string>(DEVICE_SCRIPTS_KEPT);
  const deviceScript = (file: SiteFile) =>
    deviceScripts.get(revisionOf(file), async () =>
      holdBackStatements(repairDeviceScript(await readText(file)), settings),
    );

  async function findLocal(url: string, page: SiteFile) {
    try {
      const resolved = new URL(url, `${PLACEHOLDER_ORIGIN}/${page.path.split('/').map(encodeURIComponent).join('/')}`);
      if (resolved.origin !== PLACEHOLDER_ORIGIN) return undefined;
      return await site.files.find(decodeURIComponent(resolved.pathname.slice(1)));
    } catch {
      // A malformed URL names no file.
      return undefined;
    }
  }

  return {
    deviceScript,
    page: async (file) =>
      upgradePage(await readText(file), {
        runtime,
        settings,
        findLocal: (url) => findLocal(url, file),
        readDeviceScript: deviceScript,
      }),
  };
}
