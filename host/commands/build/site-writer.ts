import { isUtf8 } from 'node:buffer';
import { readFile } from 'node:fs/promises';
import type { Device, Settings } from '../../../core/types';
import { findOwnForms } from '../../pages/own-forms';
import { visitCss } from '../../pages/references';
import { isDeviceScript } from '../../pages/upgrade/start-up-script';
import type { Upgrader } from '../../pages/upgrade/upgrader';
import type { ExportLayout } from '../../site/export-layout';
import { isPage, readText, type SiteFile } from '../../site/files';
import type { OpenedSite } from '../../site/site';
import { deviceSwitch } from './device-switch';
import type { Output } from './output';
import { cleanFolderOf, exportPageOf, fileNameFor, needsHtmlTwin, outputPathOf } from './output-paths';
import { placePage } from './page';
import { createRelinker } from './relink';
import type { RememberPage } from './remembered-pages';

export interface SiteWriter {
  /** If the file is one of an export's pages, writes that page at its clean URL, once for each device. */
  writeCleanUrl(file: SiteFile): Promise<void>;
  /** Writes a file at its own path, unless a clean URL has taken it. */
  writeInPlace(file: SiteFile): Promise<void>;
}

export interface WrittenPage {
  path: string;
  /** The path in the site of the file that it was made from. */
  source: string;
  /** At an export's clean URL, the device whose copy it is. */
  device?: Device;
}

interface Job {
  site: OpenedSite;
  output: Output;
  upgrader: Upgrader;
  settings: Settings;
  isOptimized: boolean;
  remember?: RememberPage;
  /** Hears each page as it is written. */
  onPage(html: string, page: WrittenPage): Promise<void>;
  /** Hears of a file that is left out because its path is taken. */
  onReplaced(sitePath: string): void;
}

export function createSiteWriter({
  site,
  output,
  upgrader,
  settings,
  isOptimized,
  remember,
  onPage,
  onReplaced,
}: Job): SiteWriter {
  const relink = createRelinker(site);

  async function writePage(
    file: SiteFile,
    to: string,
    { device, ...extras }: { device?: Device; firstScript?: string; settings?: Settings } = {},
  ) {
    const move = { from: file.path, to, settings, ...extras };
    const make = async () =>
      placePage(await upgrader.page(file), move, relink, (document) => findOwnForms(document, file, site));
    const html = await (remember?.(file, move, make) ?? make());
    await output.write(to, html);
    await onPage(html, { path: to, source: file.path, device });
  }

  async function writeCleanUrl(layout: ExportLayout, file: SiteFile) {
    const page = exportPageOf(layout, file);
    const folder = page && cleanFolderOf(layout, page);
    if (!page || output.has(`${folder}index.html`)) return;
    for (const device of layout.devices) {
      const pageFile = fileNameFor(device, layout.devices);
      await writePage((await layout.findPage(page.language, page.alias, device)) ?? file, folder + pageFile, {
        device,
        firstScript: deviceSwitch(device, layout.devices, isOptimized),
        settings: { ...settings, pageFile },
      });
    }
  }

  async function writeInPlace(file: SiteFile) {
    const to = await outputPathOf(file);
    if (output.has(to)) return onReplaced(to);
    if (await isPage(file)) {
      await writePage(file, to);
      if (await needsHtmlTwin(site.files, file)) await writePage(file, `${to}l`);
    } else if (isDeviceScript(file.path)) {
      await output.write(to, await upgrader.deviceScript(file));
    } else if (to.endsWith('.css')) {
      await output.write(to, await visitCss(await upgrader.styleSheet(file), relink(file.path, to)));
    } else if (to.endsWith('.js') && !isUtf8(await readFile(file.location))) {
      await output.write(to, await readText(file));
    } else {
      await output.copy(to, file.location);
    }
  }

  return { writeCleanUrl: async (file) => site.layout && writeCleanUrl(site.layout, file), writeInPlace };
}
