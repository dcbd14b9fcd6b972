import type { Settings } from '../../core/types';
import { visitPage } from '../site/references';
import { relativeUrl } from '../site/urls';
import { attribute, parseDocument, replaceElement } from '../upgrade/document';
import { settingsScript } from '../upgrade/head';
import type { Relink } from './relink';

export interface PageMove {
  from: string;
  to: string;
  settings: Settings;
  /** Goes before anything else that runs. */
  firstScript?: string;
}

/** Fits an upgraded page to its place in a static copy. */
export async function placePage(
  upgraded: string,
  { from, to, settings, firstScript = '' }: PageMove,
  relink: Relink,
): Promise<string> {
  const document = parseDocument(upgraded);
  await visitPage(document, relink(from, to));
  const config = document.elements.find((element) => attribute(element, 'id') === 'porchlight-config');
  if (config)
    replaceElement(document, config, firstScript + settingsScript({ ...settings, siteRoot: relativeUrl('', to) }));
  return document.edits.toString();
}
