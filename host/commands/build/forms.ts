import { NETLIFY_NAME_FIELD, NETLIFY_SUMMARY_FIELD, NO_SCRIPT_PATH } from '../../../adapters/platform/forms';
import type { Settings } from '../../../core/types';
import { declareField, makePost } from '../../features/forms/adopted-markup';
import { type SourceDocument, setAttribute } from '../../pages/html/document';
import { attribute, findAll, findFirst, textOf } from '../../pages/html/query';
import type { OwnForm } from '../../pages/own-forms';

const WITHOUT_ACTION = 'form:is(:not([action]),[action=""],[action="#"])';

/** With scripts off a form posts to its own page, which a static host refuses. */
function pointAtHost(document: SourceDocument, host: string, page: string, ownForms: OwnForm[]) {
  const urlOf = (path: string) => `${host.replace(/\/$/, '')}${encodeURI(path)}?sentFrom=${encodeURIComponent(page)}`;
  for (const form of findAll(document, `.dmform ${WITHOUT_ACTION}`))
    setAttribute(document, form, 'action', urlOf(NO_SCRIPT_PATH));
  for (const { element, path, isAdopted } of ownForms) if (path && isAdopted) makePost(document, element, urlOf(path));
}

/** Netlify learns of a form and its fields from the pages that are deployed. */
function markForNetlify(document: SourceDocument) {
  for (const root of findAll(document, '.dmform')) {
    const form = findFirst(root, `${WITHOUT_ACTION}:has(.dmforminput)`);
    if (!form) continue;
    const name =
      attribute(form, 'name') || `${textOf(findFirst(root, 'h3')) || 'Form'} ${attribute(root, 'id') ?? ''}`.trim();
    setAttribute(document, form, 'name', name);
    setAttribute(document, form, 'data-netlify', 'true');
    declareField(document, form, NETLIFY_NAME_FIELD, name);
    declareField(document, form, NETLIFY_SUMMARY_FIELD);
  }
}

/** Fits a page's forms to where a static copy sends them. `to` is the page's file in the copy. */
export function placeForms(document: SourceDocument, to: string, { forms }: Settings, ownForms: OwnForm[]): void {
  const page = `/${to.replace(/(?<=^|\/)index(-\w+)?\.html$/, '')}`;
  if (forms?.host) pointAtHost(document, forms.host, page, ownForms);
  if (typeof forms?.service === 'object' && forms.service.provider === 'netlify') markForNetlify(document);
}
