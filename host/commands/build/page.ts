import type { Settings } from '../../../core/types';
import { nonceAttribute, parseDocument, replaceElement, type SourceDocument } from '../../pages/html/document';
import { findFirst } from '../../pages/html/query';
import type { OwnForm } from '../../pages/own-forms';
import { localBaseOf, visitPage } from '../../pages/references';
import { settingsScript } from '../../pages/upgrade/head';
import { relativeUrl } from '../../site/urls';
import { placeForms } from './forms';
import type { Relink } from './relink';

export interface PageMove {
  from: string;
  to: string;
  settings: Settings;
  /** Code that runs before any other. */
  firstScript?: string;
}

/** Fits an upgraded page to its place in a static copy. */
export async function placePage(
  upgraded: string,
  { from, to, settings, firstScript = '' }: PageMove,
  relink: Relink,
  findOwnForms: (document: SourceDocument) => OwnForm[],
): Promise<string> {
  const document = parseDocument(upgraded);
  // Hosts show this page at any depth, where only URLs from the root can work.
  const isErrorPage = to === '404.html';
  if (!isErrorPage) {
    const base = localBaseOf(document, from);
    if (base) replaceElement(document, base.element, '');
    await visitPage(document, relink(base?.path ?? from, to));
  }
  placeForms(document, to, settings, findOwnForms(document));
  const config = findFirst(document, '#porchlight-config');
  const firstTag = firstScript && `<script id="porchlight-device"${nonceAttribute(document)}>${firstScript}</script>`;
  if (config)
    replaceElement(
      document,
      config,
      firstTag + settingsScript({ ...settings, siteRoot: isErrorPage ? '/' : relativeUrl('', to) }),
    );
  return document.edits.toString();
}
