import { html } from 'hono/html';
import { NO_SCRIPT_PATH } from '../../../adapters/platform/forms';
import type { Settings } from '../../../core/types';
import { nonceAttribute, parseDocument, replaceElement, type SourceDocument, startOf } from '../../pages/html/document';
import { findAll, findFirst } from '../../pages/html/query';
import { localBaseOf, visitPage } from '../../pages/references';
import { settingsScript } from '../../pages/upgrade/head';
import { relativeUrl } from '../../site/urls';
import type { Relink } from './relink';

export interface PageMove {
  from: string;
  to: string;
  settings: Settings;
  /** Code that runs before any other. */
  firstScript?: string;
}

/** With scripts off a form posts to its own page, which a static host refuses. */
function pointFormsAt(host: string, document: SourceDocument) {
  const action = html` action="${host.replace(/\/$/, '') + NO_SCRIPT_PATH}"`;
  for (const form of findAll(document, '.dmform form:is(:not([action]),[action=""])')) {
    // Of two attributes with one name, the first counts.
    document.edits.appendLeft(startOf(form) + '<form'.length, String(action));
  }
}

/** Fits an upgraded page to its place in a static copy. */
export async function placePage(
  upgraded: string,
  { from, to, settings, firstScript = '' }: PageMove,
  relink: Relink,
): Promise<string> {
  const document = parseDocument(upgraded);
  // Hosts show this page at any depth, where only URLs from the root can work.
  const isErrorPage = to === '404.html';
  if (!isErrorPage) {
    const base = localBaseOf(document, from);
    if (base) replaceElement(document, base.element, '');
    await visitPage(document, relink(base?.path ?? from, to));
  }
  if (settings.forms?.host) pointFormsAt(settings.forms.host, document);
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
