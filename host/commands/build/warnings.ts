import { existsSync } from 'node:fs';
import path from 'node:path';
import type { Settings } from '../../../core/types';
import { isRule, type Redirects } from '../../site/redirects/redirects';
import type { OpenedSite } from '../../site/site';
import { namesFormsHost } from './public-site';

export interface Observations {
  hasForms: boolean;
  hasHomePage: boolean;
  /** Where the home page seems to be instead. */
  misplacement?: string;
  /** The site's own files whose path a clean URL took. */
  replaced: string[];
  /** Pages of no bytes, as an export or a download that failed leaves them. */
  emptyPages: string[];
  /** The host's data and copies of its config, found in the site. */
  withheld: string[];
  pastLimits: string[];
  publicUrl?: string;
  redirects: Redirects;
}

const NAMES_SHOWN = 5;

export const listOf = (names: string[]) =>
  names.slice(0, NAMES_SHOWN).join(', ') +
  (names.length > NAMES_SHOWN ? ` and ${names.length - NAMES_SHOWN} more` : '');

/** What the person deploying a copy should know, one sentence or two for each. */
export function warningsFor(
  site: OpenedSite,
  out: string,
  { forms, vitals }: Settings,
  {
    hasForms,
    hasHomePage,
    misplacement,
    replaced,
    emptyPages,
    withheld,
    pastLimits,
    publicUrl,
    redirects,
  }: Observations,
): string[] {
  const present = (...names: string[]) => names.filter((name) => existsSync(path.join(site.files.root, name)));
  const hidden = present('.htaccess');
  const hostFiles = present('netlify.toml', 'vercel.json').filter((name) => existsSync(path.join(out, name)));
  const foreign = redirects.lines.flatMap((line) => (isRule(line) ? [] : `${line.source} (${line.reason})`));

  return [
    hasForms &&
      !(forms?.host ?? forms?.service) &&
      'The site has forms. They cannot send from a static host until forms.host or forms.service is set in porchlight.config.json.',
    vitals &&
      (vitals.endpoint ?? vitals.host ?? forms?.host) === undefined &&
      'A static host cannot take reports of visits. Set vitals.host or vitals.endpoint in porchlight.config.json.',
    !hasHomePage && `The site has no home page, so its root will not open. ${misplacement ?? ''}`.trim(),
    replaced.length && `The export's own pages took the place of ${listOf(replaced)}.`,
    emptyPages.length && `Empty, and so blank in the copy: ${listOf(emptyPages)}. Export or save them again.`,
    withheld.length &&
      `Left out as private: ${listOf(withheld)}. Keep the host's data and its config outside the site.`,
    hidden.length &&
      `Left out, like all dotfiles: ${hidden.join(', ')}. Copy them into the output once; later builds keep them.`,
    hostFiles.length && `Copied as it is: ${hostFiles.join(', ')}. Rules that lead into Pages/ are no longer needed.`,
    foreign.length && `Left for the host to follow, if it can: ${listOf(foreign)}.`,
    !publicUrl &&
      namesFormsHost(site) &&
      "publicUrl names the host of the forms, so the pages' addresses were not mended. Give the copy's own with --public-url.",
    ...pastLimits,
  ].filter((warning) => typeof warning === 'string');
}
