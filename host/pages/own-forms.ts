// Forms that an owner has wired to the site's own host, whose server has not come along with the pages.
import { NO_SCRIPT_PATH } from '../../adapters/platform/forms';
import type { SiteFile } from '../site/files';
import { addressOfPage } from '../site/pages';
import type { OpenedSite } from '../site/site';
import { resolveLocalUrl } from '../site/urls';
import type { SourceDocument } from './html/document';
import { attribute, type Element, findAll, findFirst, matcherFor } from './html/query';

export interface OwnForm {
  element: Element;
  /** Where it posts, decoded and from the site's root. A form with no action has none. */
  path?: string;
  /** Present when it is marked for Netlify Forms. */
  netlifyName?: string;
  /** `forms.adopt` lists its path. */
  isAdopted: boolean;
}

const isMarkedForNetlify = matcherFor('[netlify],[data-netlify]:not([data-netlify=false])');
const withoutEndSlash = (path: string) => path.normalize().replace(/\/$/, '');

export const isSamePath = (one: string, other: string) => withoutEndSlash(one) === withoutEndSlash(other);

export const isAdoptedPath = ({ config }: OpenedSite, path: string) =>
  !!config.forms?.adopt?.some((adopted) => isSamePath(adopted, path));

/** What its submissions are filed under. */
export const formIdOf = ({ netlifyName, path }: Omit<OwnForm, 'element'>) => netlifyName ?? path ?? '';

/** Netlify wants a name, which owners often leave out. */
const netlifyNameOf = (form: Element) =>
  attribute(findFirst(form, '[name=form-name]'), 'value') || attribute(form, 'name') || attribute(form, 'id') || 'form';

export function findOwnForms(document: SourceDocument, page: SiteFile, site: OpenedSite): OwnForm[] {
  const ownOrigin = site.config.publicUrl && new URL(site.config.publicUrl).origin;
  const address = decodeURIComponent(addressOfPage(site, page).slice(1));

  return findAll(document, 'form').flatMap((element) => {
    const written = attribute(element, 'action')?.trim() ?? '';
    const action = ownOrigin && written.startsWith(`${ownOrigin}/`) ? written.slice(ownOrigin.length) : written;
    const hasAction = /^[^#?]/.test(action) && !action.endsWith(NO_SCRIPT_PATH);
    const local = hasAction ? resolveLocalUrl(action, address) : undefined;
    if (hasAction && !local) return [];
    const path = local && `/${local.path}`;
    const isAdopted = !!path && isAdoptedPath(site, path);
    const netlifyName = isMarkedForNetlify(element) ? netlifyNameOf(element) : undefined;
    // One with a password signs in, and is no enquiry.
    const isPosted = path && matcherFor('[method=post i]:not(:has([type=password]))')(element);
    return netlifyName || isAdopted || isPosted ? { element, path, netlifyName, isAdopted } : [];
  });
}
