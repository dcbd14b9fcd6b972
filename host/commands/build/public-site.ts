import { serverKeys } from '../../config/server';
import { InputError } from '../../errors';
import type { OpenedSite } from '../../site/site';

/** One config may serve a static copy and the host that takes its forms. Its `publicUrl` then names that host. */
export const namesFormsHost = ({ config: { publicUrl, forms } }: OpenedSite) =>
  !!publicUrl && !!forms?.host && URL.parse(forms.host)?.origin === new URL(publicUrl).origin;

/** Where the copy will lie, if that is known. */
export function publicUrlOfCopy(site: OpenedSite, given?: string): string | undefined {
  if (given === undefined)
    return namesFormsHost(site) ? undefined : (site.config.publicUrl ?? site.earlierBuild?.publicUrl);
  const { data } = serverKeys.publicUrl.safeParse(given);
  if (!data) throw new InputError(`--public-url takes an address such as https://www.example.com, not "${given}"`);
  return data;
}
