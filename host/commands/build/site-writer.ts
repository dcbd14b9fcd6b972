import { isUtf8 } from 'node:buffer';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import type { Device, Settings } from '../../../core/types';
import type { PublicSite } from '../../pages/addresses/mend-head';
import { createRelinker } from '../../pages/addresses/relink';
import { isGenerated } from '../../pages/generated';
import { findOwnNotFoundPage, languageFoldersOf, writeNotFoundPage } from '../../pages/not-found';
import { visitCss } from '../../pages/references';
import { isDeviceScript } from '../../pages/upgrade/start-up-script';
import type { Upgrader } from '../../pages/upgrade/upgrader';
import { cleanFolderOf, type ExportLayout, exportPageOf } from '../../site/export-layout';
import { isPage, readText, type SiteFile } from '../../site/files';
import type { OpenedSite } from '../../site/site';
import { rootUrl } from '../../site/urls';
import type { Output } from '../output';
import { deviceSwitch, slashKeeper } from './device-switch';
import { fileNameFor, needsHtmlTwin, outputPathOf, twinOf } from './output-paths';
import { placePage } from './page';
import { basePathOf, ERROR_PAGE, isErrorPage, type Placements } from './placement';
import type { RememberPage } from './remembered-pages';

export interface SiteWriter {
  /** If the file is one of an export's pages, writes that page at its clean URL, once for each device. */
  writeCleanUrl(file: SiteFile): Promise<void>;
  /** Writes a file at its own path, unless a clean URL has taken it. */
  writeInPlace(file: SiteFile): Promise<void>;
  /** Writes the files that any other page still lacks for its address to answer on every host. */
  writeAddresses(): Promise<void>;
  writeErrorPages(): Promise<void>;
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
  live?: PublicSite;
  placements: Placements;
  output: Output;
  upgrader: Upgrader;
  settings: Settings;
  isOptimized: boolean;
  /** Code for the 404 page. */
  errorScript: string;
  remember?: RememberPage;
  /** Hears each page as it is written. */
  onPage(html: string, page: WrittenPage): Promise<void>;
  /** Hears of a file that is left out because its path is taken. */
  onReplaced(sitePath: string): void;
}

export function createSiteWriter({
  site,
  live,
  placements,
  output,
  upgrader,
  settings,
  isOptimized,
  errorScript,
  remember,
  onPage,
  onReplaced,
}: Job): SiteWriter {
  const mayLieUnderPath = !live || !!basePathOf(live);

  function firstScriptFor(to: string) {
    if (isErrorPage(to)) return errorScript;
    return mayLieUnderPath && path.posix.basename(to) === 'index.html' ? slashKeeper(to.replace(/[^/]+$/, '')) : '';
  }

  async function writePage(
    file: SiteFile,
    to: string,
    { device, firstScript, ...extras }: { device?: Device; firstScript?: string; settings?: Settings } = {},
  ) {
    if (output.has(to)) return;
    const move = { from: file.path, to, settings, firstScript: firstScript || firstScriptFor(to), ...extras };
    const make = async () => {
      const upgraded = await upgrader.page(file);
      return isGenerated(upgraded) ? upgraded : placePage(upgraded, file, move, { site, placements, live });
    };
    const html = await (remember?.(file, move, make) ?? make());
    await output.write(to, html);
    if (!isGenerated(html)) await onPage(html, { path: to, source: file.path, device });
  }

  async function writeCleanUrl(layout: ExportLayout, file: SiteFile) {
    const page = exportPageOf(layout, file);
    if (!page) return;
    const folder = cleanFolderOf(layout, page);
    if (output.has(`${folder}index.html`)) return;
    const address = live?.book.entryOf(file.path)?.address ?? folder;
    const { devices } = layout;
    for (const device of devices) {
      const pageFile = fileNameFor(device, devices);
      const source = (await layout.findPage(page.language, page.alias, device)) ?? file;
      const copy = { device, devices, folder, stopsDownloads: isOptimized };
      const extras = { settings: { ...settings, pageFile } };
      await writePage(source, folder + pageFile, {
        ...extras,
        device,
        firstScript: deviceSwitch({ ...copy, address }),
      });
      const twin = device === devices[0] && twinOf(address);
      if (twin && !isErrorPage(twin)) await writePage(source, twin, { ...extras, firstScript: deviceSwitch(copy) });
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
      const relink = createRelinker(site, file.path, placements.between(file.path, to));
      await output.write(to, await visitCss(await upgrader.styleSheet(file), relink));
    } else {
      const needsRecoding = to.endsWith('.js') && !isUtf8(await readFile(file.location));
      const text = (await upgrader.replaced(file)) ?? (needsRecoding ? await readText(file) : undefined);
      await (text === undefined ? output.copy(to, file.location) : output.write(to, text));
    }
  }

  async function writeAddresses() {
    for (const { file, address, canonical } of live?.book.pages ?? []) {
      if (canonical !== address || exportPageOf(site.layout, file) || isErrorPage(file.path)) continue;
      const twin = twinOf(address);
      if (twin) await writePage(file, twin);
      await writePage(file, /\.html?$/.test(address) ? address : `${address.replace(/(?<=[^/])$/, '/')}index.html`);
    }
  }

  async function writeErrorPages() {
    for (const folder of ['', ...languageFoldersOf(site)]) {
      // A host has one such page for all devices, and a phone's fits the most.
      const own = await findOwnNotFoundPage(site, folder, 'mobile');
      const home = basePathOf(live) + rootUrl(folder);
      if (own) await writePage(own, folder + ERROR_PAGE);
      else await output.write(folder + ERROR_PAGE, await writeNotFoundPage(site, folder, home, errorScript));
    }
  }

  return {
    writeCleanUrl: async (file) => site.layout && writeCleanUrl(site.layout, file),
    writeInPlace,
    writeAddresses,
    writeErrorPages,
  };
}
