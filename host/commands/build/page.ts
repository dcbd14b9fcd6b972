import type { Settings } from '../../../core/types';
import { mendHead, type PublicSite } from '../../pages/addresses/mend-head';
import { createRelinker, relinkPage } from '../../pages/addresses/relink';
import { nonceAttribute, parseDocument, replaceElement } from '../../pages/html/document';
import { findFirst } from '../../pages/html/query';
import { findOwnForms } from '../../pages/own-forms';
import { settingsScript } from '../../pages/upgrade/head';
import { staticNameOf } from '../../site/file-names';
import type { SiteFile } from '../../site/files';
import type { OpenedSite } from '../../site/site';
import { placeForms } from './forms';
import type { Placements } from './placement';

export interface PageMove {
  from: string;
  to: string;
  settings: Settings;
  /** Code that runs before any other. */
  firstScript?: string;
}

interface Surroundings {
  site: OpenedSite;
  placements: Placements;
  live?: PublicSite;
}

/** Fits an upgraded page to its place in a static copy. */
export async function placePage(
  upgraded: string,
  file: SiteFile,
  { from, to, settings, firstScript = '' }: PageMove,
  { site, placements, live }: Surroundings,
): Promise<string> {
  const document = parseDocument(upgraded);
  await relinkPage(document, from, (base) => createRelinker(site, base, placements.between(base, to)));
  if (live) await mendHead(document, from, live, placements.findTarget, staticNameOf);
  placeForms(document, to, settings, findOwnForms(document, file, site));
  const config = findFirst(document, '#porchlight-config');
  const firstTag = firstScript && `<script id="porchlight-device"${nonceAttribute(document)}>${firstScript}</script>`;
  const siteRoot = placements.between(from, to).urlOf('');
  if (config) replaceElement(document, config, firstTag + settingsScript({ ...settings, siteRoot }));
  return document.edits.toString();
}
