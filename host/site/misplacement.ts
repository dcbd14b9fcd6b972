import type { SiteFiles } from './files';

const PROGRAMS = ['index.php', 'index.asp', 'index.aspx', 'default.aspx', 'index.jsp'];
const USUAL_ROOT = /(^|\/)(public|public_html|www|htdocs|dist|site|docs)\/$/;
const HOLDS_NO_SITE = /(^|\/)(node_modules|Pages|Resources)\/$/;
const DEEPEST = 3;
const FOLDERS_AT_EACH_DEPTH = 100;

/** For a site with no home page: where it seems to be instead, and what to do. */
export async function explainMissingHome(files: SiteFiles): Promise<{ subject: string; advice: string } | undefined> {
  let folders = [''];
  for (let depth = 0; depth <= DEEPEST && folders.length; depth++) {
    for (const folder of folders) {
      const findAny = async (names: string[]) =>
        (await Promise.all(names.map((name) => files.find(folder + name)))).find(Boolean);
      const isSite =
        folder && ((await findAny(['index.html', 'index.htm'])) || (await files.folders(folder)).includes('Pages'));
      if (isSite)
        return { subject: `/${folder}`, advice: `The site seems to lie in ${folder}. Give that folder as the site.` };
      const program = await findAny(PROGRAMS);
      if (program) {
        const advice = `The home page is saved as ${program.path}, and Porchlight runs no server code. Where such files hold plain HTML, rename them to .html; otherwise save the pages from the live site.`;
        return { subject: `/${program.path}`, advice };
      }
    }
    const below: string[] = [];
    for (const folder of folders) for (const name of await files.folders(folder)) below.push(`${folder}${name}/`);
    folders = below
      .filter((folder) => !HOLDS_NO_SITE.test(folder))
      .sort((a, b) => Number(USUAL_ROOT.test(b)) - Number(USUAL_ROOT.test(a)))
      .slice(0, FOLDERS_AT_EACH_DEPTH);
  }
  return undefined;
}
