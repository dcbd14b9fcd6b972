import type { Page } from '../../../core/types';

export const SELECTED = 'dmNavItemSelected';

/** Emitted when the app `anchors` starts, whoever opened it. */
export const ANCHORS_OPENED = 'anchors';

/** `/about`, `/about/`, `/about.html` and `/about/index.html` are one page. */
const trimPath = (path: string) => path.replace(/(index)?\.html?$/, '').replace(/^\/|\/$/g, '');

export function leadsToThisPage(link: HTMLAnchorElement, { alias, isHome }: Page): boolean {
  // An export's links lead to one device's folder, and keep the site's own path in `raw_url`.
  const sitePath = link.getAttribute('raw_url')?.split(/[?#]/)[0];
  const isSameFile = trimPath(link.pathname) === trimPath(location.pathname);
  const isSameAlias = !!sitePath && (trimPath(sitePath) || (isHome && alias)) === alias;
  return (
    link.origin === location.origin && (!link.search || link.search === location.search) && (isSameFile || isSameAlias)
  );
}

/** Galleries and stores keep their state in the hash too, as in `#gid=1&pid=2` and `#!/cart`. */
export function namesAnchor(hash: string): boolean {
  return /^#[^!/][^=]*$/.test(hash);
}
