import { readFile, rm, writeFile } from 'node:fs/promises';
import { isHostsKey, stringsFileOf, TRANSLATIONS } from '../../translations';

const TEMPLATE = 'dist/snippets/strings.js';

/** Call it once the snippets are built. */
export async function writeStrings(folder: string): Promise<void> {
  const template = await readFile(TEMPLATE, 'utf8');
  for (const [language, strings] of Object.entries(TRANSLATIONS)) {
    const forBrowsers = Object.fromEntries(Object.entries(strings).filter(([key]) => !isHostsKey(key)));
    const code = template.replace('BUILT_IN_STRINGS', () => JSON.stringify(forBrowsers));
    // A script is read in its page's encoding, unless it starts with this mark.
    await writeFile(`${folder}/${stringsFileOf(language)}`, `\ufeff${code}`);
  }
  await rm(TEMPLATE);
}
