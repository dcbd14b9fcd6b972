import { readFile } from 'node:fs/promises';
import path from 'node:path';
import type { Device } from '../../core/types';
import { InputError } from '../errors';
import type { SiteFile, SiteFiles } from './files';

/** Phones first: in a static copy, the first device is the one that needs no redirect. */
const DEVICES: Device[] = ['mobile', 'desktop', 'tablet'];
const USUAL_HOME_ALIAS = 'home';
const HOME_LAYOUT = /\sclass="[^"]*\bdm-layout-home\b/;

/** Which variant stands in when an export lacks the one asked for. */
const PREFERENCE: Record<Device, Device[]> = {
  desktop: ['desktop', 'tablet', 'mobile'],
  tablet: ['tablet', 'desktop', 'mobile'],
  mobile: ['mobile', 'desktop', 'tablet'],
};

/** An export keeps its pages at `Pages/[language/]device/alias/index.html`. */
export interface ExportLayout {
  /** Empty for a site in one language. */
  languages: string[];
  /** Served with no prefix. Empty for a site in one language. */
  defaultLanguage: string;
  /** Those for which it has any page. */
  devices: Device[];
  homeAliasOf(language: string): string;
  /** What lies at a path below a device's folder, or else below that of a device which stands in for it. */
  findFile(language: string, name: string, device: Device): Promise<SiteFile | undefined>;
  findPage(language: string, alias: string, device: Device): Promise<SiteFile | undefined>;
}

export const isDevice = (name: string | undefined): name is Device => DEVICES.includes(name as Device);

export const standInFor = (device: Device, available: Device[]) =>
  PREFERENCE[device].find((candidate) => available.includes(candidate)) ?? device;

export interface ExportPage {
  language: string;
  alias: string;
}

/** The page of which this file is one device's copy. */
export function exportPageOf(layout: ExportLayout | undefined, file: Pick<SiteFile, 'path'>): ExportPage | undefined {
  const [top, ...folders] = file.path.split('/');
  if (!layout || top !== 'Pages' || folders.pop() !== 'index.html') return undefined;
  const language = layout.languages.includes(folders[0] ?? '') ? (folders.shift() as string) : '';
  return isDevice(folders.shift()) && folders.length ? { language, alias: folders.join('/') } : undefined;
}

/** The folder that gives an export's page its clean URL, with a trailing slash unless it is the root. */
export function cleanFolderOf(layout: ExportLayout, { language, alias }: ExportPage): string {
  const prefix = language === layout.defaultLanguage ? '' : `${language}/`;
  return prefix + (alias === layout.homeAliasOf(language) ? '' : `${alias}/`);
}

/** The start-up script is exported from the default language's home page. It is searched, never run. */
async function languageOfStartUpScript(files: SiteFiles): Promise<string | undefined> {
  const script = await files.find('Scripts/desktop.js');
  const source = script ? await readFile(script.location, 'latin1') : '';
  return /\bcurrentLanguage\s*:\s*["']([\w-]+)/.exec(source)?.[1];
}

export async function readExportLayout(
  files: SiteFiles,
  configuredLanguage?: string,
): Promise<ExportLayout | undefined> {
  const folders = await files.folders('Pages');
  const found = new Set(folders);
  const languages: string[] = [];
  for (const folder of folders) {
    const variants = isDevice(folder) ? [] : (await files.folders(`Pages/${folder}`)).filter(isDevice);
    if (variants.length) languages.push(folder);
    for (const variant of variants) found.add(variant);
  }
  const hasUnprefixedPages = folders.some(isDevice);
  if (!languages.length && !hasUnprefixedPages) return undefined;
  if (configuredLanguage && languages.length && !languages.includes(configuredLanguage)) {
    throw new InputError(`defaultLanguage is "${configuredLanguage}", but the site has only ${languages.join(', ')}`);
  }

  const wanted = configuredLanguage ?? (await languageOfStartUpScript(files));
  const defaultLanguage = hasUnprefixedPages ? '' : (languages.find((name) => name === wanted) ?? languages[0] ?? '');

  async function findFile(language: string, name: string, device: Device) {
    for (const variant of PREFERENCE[device]) {
      const file = await files.find(['Pages', language, variant, name].filter(Boolean).join('/'));
      if (file) return file;
    }
    return undefined;
  }

  const findPage = (language: string, alias: string, device: Device) =>
    findFile(language, `${alias}/index.html`, device);

  async function findHomeAlias(language: string) {
    if (await findPage(language, USUAL_HOME_ALIAS, 'desktop')) return USUAL_HOME_ALIAS;
    for (const device of DEVICES) {
      for (const alias of await files.folders(path.posix.join('Pages', language, device))) {
        const page = await findPage(language, alias, device);
        if (page && HOME_LAYOUT.test(await readFile(page.location, 'latin1'))) return alias;
      }
    }
    return undefined;
  }

  const homeAliases = new Map<string, string | undefined>();
  for (const language of new Set([defaultLanguage, ...languages]))
    homeAliases.set(language, await findHomeAlias(language));
  const homeAliasOf = (language: string) => homeAliases.get(language) ?? USUAL_HOME_ALIAS;

  return {
    languages,
    defaultLanguage,
    devices: DEVICES.filter((device) => found.has(device)),
    homeAliasOf,
    findFile,
    findPage,
  };
}
