import { LINK_TYPES, type LinkType } from '../../../adapters/platform/enumerations';

/** One navigation, as listeners of `beforeAjax` and `afterAjax` get it. */
export interface PageRecord {
  /** A hash of `pageUrl`. */
  id: number;
  pageUrl: string;
  pageAlias: string;
  /** The markup that takes the place of the old content. */
  pageContent: string;
  linkType: LinkType;
  /** The anchor to go to, without its `#`. */
  pageScrollTo?: string;
  /** The address of the page that is left. */
  referrer: string;
  ajaxCallComplete: boolean;
  /** True once the content is in the page and its widgets have started. */
  pageReady: boolean;
}

type Known = Pick<PageRecord, 'pageUrl' | 'pageAlias' | 'pageContent' | 'referrer'> & { linkType?: LinkType };

function anchorOf(url: string): string | undefined {
  const name = new URL(url).hash.slice(1) || undefined;
  try {
    return name && decodeURIComponent(name);
  } catch {
    // An id may hold a bare percent sign.
    return name;
  }
}

export function createRecord({ linkType = LINK_TYPES.Other, ...known }: Known): PageRecord {
  const id = [...known.pageUrl].reduce((hash, character) => (hash * 31 + character.charCodeAt(0)) | 0, 0);
  return { ...known, id, linkType, pageScrollTo: anchorOf(known.pageUrl), ajaxCallComplete: true, pageReady: false };
}
