import path from 'node:path';
import { z } from 'zod';
import { InputError } from '../errors';
import { readJsonFile } from '../text/json-file';
import { SITE_NAME, SITE_NAME_RULE } from './data-folder';

/** The name in a `Host` header or an address, as a browser spells it, without its port. Empty if there is none. */
export function hostNameOf(given: string): string {
  // On Node.js 20, `URL.canParse` refuses accented letters once its caller has been optimised.
  const url = URL.parse(/^https?:\/\//i.test(given) ? given : `http://${given}`);
  if (!url) return '';
  const { hostname, href, origin } = url;
  return href === `${origin}/` && /^[\w.:[\]-]+$/.test(hostname) ? hostname.replace(/\.$/, '') : '';
}

const hostName = z.string().transform((given, context) => {
  const name = hostNameOf(given.trim());
  if (!name) context.addIssue(`expected one whole host name, such as www.example.com, not ${JSON.stringify(given)}`);
  return name;
});
const file = z.string().trim().min(1, 'expected a path');

const entrySchema = z.strictObject({
  name: z.string().trim().regex(SITE_NAME, `expected ${SITE_NAME_RULE}`).toLowerCase(),
  site: file,
  hosts: z.array(hostName, 'expected a list of host names').min(1, 'expected at least one host name'),
  config: file.optional(),
  secrets: file.optional(),
});

export const sitesFileSchema = z.strictObject({ sites: z.array(entrySchema, 'expected a list of sites') });

export type SiteEntry = z.infer<typeof entrySchema>;

function findClash(entries: SiteEntry[]): string | undefined {
  const names = new Set<string>();
  const owners = new Map<string, string>();
  for (const { name, hosts } of entries) {
    if (names.has(name)) return `two sites have the name "${name}"`;
    names.add(name);
    for (const host of hosts) {
      const owner = owners.get(host) ?? name;
      if (owner !== name) return `the sites "${owner}" and "${name}" both have the host ${host}`;
      owners.set(host, name);
    }
  }
  return undefined;
}

/** The paths come out absolute. */
export async function readSitesFile(sitesFile: string): Promise<SiteEntry[]> {
  const { data, error } = sitesFileSchema.safeParse(await readJsonFile(sitesFile, 'sites'));
  const problem = error
    ? error.issues.map((issue) => `${z.core.toDotPath(issue.path) || 'the top level'}: ${issue.message}`).join('; ')
    : findClash(data.sites);
  if (!data || problem) throw new InputError(`${sitesFile}: ${problem}`);
  const resolve = (given: string) => path.resolve(path.dirname(sitesFile), given.replaceAll('\\', '/'));
  return data.sites.map(({ site, config, secrets, ...entry }) => ({
    ...entry,
    site: resolve(site),
    config: config && resolve(config),
    secrets: secrets && resolve(secrets),
  }));
}
