// Finds what a site's folder holds for its former server or its developer, and no page refers to.
import path from 'node:path';
import { foldName, readText, type SiteFile } from '../../site/files';
import { LIMITS } from '../../site/limits';

const NOT_FOR_BROWSERS =
  /\.(php\d?|py|rb|pl|cgi|aspx?|jsp|sh|bat|ps1|sql|sqlite3?|db|env|pem|key|log|bak|md|ya?ml|toml|ini|lock|json|csv)$/i;
const SCRIPT = /\.[cm]?[jt]s$/i;
const RUNS_ON_A_SERVER =
  /(\brequire\(|\bfrom\s)\s*["'](node:[\w/]+|fs|fs\/promises|https?|path|child_process|express|nodemailer|dotenv)["']/;
/** Hosts, browsers and Porchlight itself look for these by name. An export's uploads are meant for visitors. */
const FOUND_BY_NAME =
  /^(_data|_porchlight|Resources\/files|\.well-known)\/|^(manifest\.json|netlify\.toml|vercel\.json|staticwebapp\.config\.json)$/;
const FILE_NAME = /[\w.-]{1,100}\.(?:json|csv|md|php|[cm]?js)\b/gi;
const PACKAGES = /^(.*?\/)?node_modules\//;

export const SERVER_FILE_ADVICE =
  'No page refers to it, and anyone could download it. List it in exclude, or move it out of the site.';

export function createServerFileFinder() {
  const suspects = new Set<string>();
  const used = new Set<string>();
  const named = new Set<string>();

  return {
    noteUse: (file: SiteFile) => void used.add(file.path),
    isUsed: (file: SiteFile) => used.has(file.path),
    /** For code that runs in the browser, which may put a file's URL together from parts. */
    noteNamesIn(code: string) {
      for (const [name] of code.matchAll(FILE_NAME)) named.add(structuredClone(foldName(name)));
    },
    /** For each file that is no page. */
    async consider(file: SiteFile) {
      const packages = PACKAGES.exec(file.path)?.[0];
      if (packages) return void suspects.add(packages);
      if (FOUND_BY_NAME.test(file.path)) return;
      const isServerScript =
        SCRIPT.test(file.path) && file.size < LIMITS.pageBytes && RUNS_ON_A_SERVER.test(await readText(file));
      if (isServerScript || NOT_FOR_BROWSERS.test(file.path)) suspects.add(file.path);
    },
    /** Once the whole site has been read. */
    unused: () =>
      [...suspects].filter((suspect) =>
        suspect.endsWith('/')
          ? ![...used].some((each) => each.startsWith(suspect))
          : !used.has(suspect) && !named.has(foldName(path.posix.basename(suspect))),
      ),
  };
}
