import { existsSync } from 'node:fs';
import path from 'node:path';
import type { Settings } from '../../core/types';
import type { Site } from '../site/site';

export interface Observations {
  hasForms: boolean;
  hasHomePage: boolean;
  /** The site's own files whose path a clean URL took. */
  replaced: string[];
}

const NAMES_SHOWN = 5;

/** What the person deploying a copy should know, one sentence or two for each. */
export function warningsFor(
  site: Site,
  { forms }: Settings,
  { hasForms, hasHomePage, replaced }: Observations,
): string[] {
  const present = (...names: string[]) => names.filter((name) => existsSync(path.join(site.files.root, name)));
  const hidden = present('.htaccess', '.well-known');
  const redirects = present('_redirects', 'netlify.toml', 'vercel.json');
  const more = replaced.length > NAMES_SHOWN ? ` and ${replaced.length - NAMES_SHOWN} more` : '';

  return [
    hasForms &&
      !(forms?.host ?? forms?.service) &&
      'The site has forms. They cannot send from a static host until forms.host or forms.service is set in porchlight.config.json.',
    !hasHomePage && 'The site has no home page, so its root will not open.',
    replaced.length && `The export's own pages took the place of ${replaced.slice(0, NAMES_SHOWN).join(', ')}${more}.`,
    hidden.length &&
      `Left out, like all dotfiles: ${hidden.join(', ')}. Copy them into the output once; later builds keep them.`,
    redirects.length && `Copied as it is: ${redirects.join(', ')}. Rules that lead into Pages/ are no longer needed.`,
  ].filter((warning) => typeof warning === 'string');
}
