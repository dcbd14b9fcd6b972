import { existsSync } from 'node:fs';
import path from 'node:path';
import type { Settings } from '../../../core/types';
import type { OpenedSite } from '../../site/site';

export interface Observations {
  hasForms: boolean;
  hasHomePage: boolean;
  /** The site's own files whose path a clean URL took. */
  replaced: string[];
  /** Pages of no bytes, as an export or a download that failed leaves them. */
  emptyPages: string[];
  /** The host's data and copies of its config, found in the site. */
  withheld: string[];
}

const NAMES_SHOWN = 5;

const listOf = (names: string[]) =>
  names.slice(0, NAMES_SHOWN).join(', ') +
  (names.length > NAMES_SHOWN ? ` and ${names.length - NAMES_SHOWN} more` : '');

/** What the person deploying a copy should know, one sentence or two for each. */
export function warningsFor(
  site: OpenedSite,
  { forms }: Settings,
  { hasForms, hasHomePage, replaced, emptyPages, withheld }: Observations,
): string[] {
  const present = (...names: string[]) => names.filter((name) => existsSync(path.join(site.files.root, name)));
  const hidden = present('.htaccess', '.well-known');
  const redirects = present('_redirects', 'netlify.toml', 'vercel.json');

  return [
    hasForms &&
      !(forms?.host ?? forms?.service) &&
      'The site has forms. They cannot send from a static host until forms.host or forms.service is set in porchlight.config.json.',
    !hasHomePage && 'The site has no home page, so its root will not open.',
    replaced.length && `The export's own pages took the place of ${listOf(replaced)}.`,
    emptyPages.length && `Empty, and so blank in the copy: ${listOf(emptyPages)}. Export or save them again.`,
    withheld.length &&
      `Left out as private: ${listOf(withheld)}. Keep the host's data and its config outside the site.`,
    hidden.length &&
      `Left out, like all dotfiles: ${hidden.join(', ')}. Copy them into the output once; later builds keep them.`,
    redirects.length && `Copied as it is: ${redirects.join(', ')}. Rules that lead into Pages/ are no longer needed.`,
  ].filter((warning) => typeof warning === 'string');
}
