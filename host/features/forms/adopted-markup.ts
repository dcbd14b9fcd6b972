import { html } from 'hono/html';
import { NETLIFY_NAME_FIELD } from '../../../adapters/platform/forms';
import { contentStartOf, type SourceDocument, setAttribute } from '../../pages/html/document';
import { type Element, findFirst } from '../../pages/html/query';
import { findOwnForms } from '../../pages/own-forms';
import type { SiteFile } from '../../site/files';
import { findPage } from '../../site/pages';
import type { OpenedSite } from '../../site/site';

/** Adds a field for a server to read, unless the form has one of that name. */
export function declareField(document: SourceDocument, form: Element, name: string, value = ''): void {
  if (findFirst(form, `[name=${name}]`)) return;
  const field = html`<input type="hidden" name="${name}" value="${value}">`;
  // At the end, since the site's CSS may count the form's children from the start.
  document.edits.appendLeft(form.sourceCodeLocation?.endTag?.startOffset ?? contentStartOf(form), String(field));
}

/** With no method a form puts its text in the address, and with no encoding it sends a file's name alone. */
export function makePost(document: SourceDocument, form: Element, action: string): void {
  setAttribute(document, form, 'action', action);
  setAttribute(document, form, 'method', 'post');
  if (findFirst(form, '[type=file][name]')) setAttribute(document, form, 'enctype', 'multipart/form-data');
}

/** Readies the forms that this host takes in, so that they reach it with or without scripts. */
export async function prepareAdoptedForms(document: SourceDocument, page: SiteFile, site: OpenedSite): Promise<void> {
  for (const { element, path, netlifyName, isAdopted } of findOwnForms(document, page, site)) {
    if (!netlifyName && !isAdopted) continue;
    if (netlifyName) declareField(document, element, NETLIFY_NAME_FIELD, netlifyName);
    // To Netlify the action is only the page to show afterwards. Without one, the runtime sends a builder's form itself.
    const isKept = path && (isAdopted || (await findPage(site, encodeURI(path))));
    makePost(document, element, isKept ? encodeURI(path) : '');
  }
}
