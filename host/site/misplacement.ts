import type { SiteFiles } from './files';

const PROGRAMS = ['index.php', 'index.asp', 'index.aspx', 'default.aspx', 'index.jsp'];
const USUAL_ROOT = /(^|\/)(public|public_html|www|htdocs|dist|site|docs)\/$/;
const DEEPEST = 3;

/** For a site with no home page: where it seems to be instead, and what to do. */
export async function explainMissingHome(files: SiteFiles): Promise<{ subject: string; advice: string } | undefined> {
  let folders = [''];
  for (let depth = 0; depth <= DEEPEST && folders.length; depth++) {
    for (const folder of folders) {
      const findAny = async (names: string[]) =>
        (await Promise.all(names.map((name) => files.find(folder + name)))).find(Boolean);
      const isSite =
        folder && ((await findAny(['index.html', 'index.htm'])) || (await files.folders(folder)).includes('Pages'));
      if (isSite && !folder.startsWith('Pages/'))
        return { subject: `/${folder}`, advice: `The site seems to lie in ${folder}. Give that folder as the site.` };
      const program = await findAny(PROGRAMS);
      if (program) {
        const advice = `The home page is saved as ${program.path}, and Porchlight runs no server code. Where such files hold plain HTML, rename them to .html; otherwise save the pages from the live site.`;
        return { subject: `/${program.path}`, advice };
      }
    }
    const below = await Promise.all(
      folders.map(async (folder) => (await files.folders(folder)).map((name) => `${folder}${name}/`)),
    );
    folders = below
      .flat()
      .filter((folder) => !folder.endsWith('node_modules/'))
      .sort((a, b) => Number(USUAL_ROOT.test(b)) - Number(USUAL_ROOT.test(a)));
  }
  return undefined;
}
