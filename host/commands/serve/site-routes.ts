import { type Context, Hono } from 'hono';
import type { RedirectStatusCode, StatusCode } from 'hono/utils/http-status';
import type { Device } from '../../../core/types';
import type { AddressBook } from '../../pages/addresses/address-book';
import { SEARCH_FILES } from '../../pages/addresses/search-files';
import { DEVICE_HEADERS, deviceOf } from '../../server/device';
import { prepareText, sendText } from '../../server/send-text';
import { contentTypeOf } from '../../site/file-names';
import { type Match, pathOf, type Redirects } from '../../site/redirects/redirects';
import { hasWildcard, isRedirect } from '../../site/redirects/rule';
import { findRoute, followRoute } from '../../site/routes';
import type { OpenedSite } from '../../site/site';
import { resolveLocalUrl, rootUrl } from '../../site/urls';
import type { SendNotFound } from './not-found';
import type { SendContent } from './send-content';
import type { ReadBook } from './served-pages';

export const FOREVER = 'public, max-age=31536000, immutable';
export const REVALIDATE = 'no-cache';
const HASHED_SITE_FILE = /[.-][0-9a-f]{20,}\.(js|css|woff2?)$|^\/_porchlight\/assets\//;

const urlPathOf = (segments: string[]) => segments.map((segment) => `/${encodeURIComponent(segment)}`).join('');

function decodePath(pathname: string): string | undefined {
  try {
    return decodeURIComponent(pathname);
  } catch {
    return undefined;
  }
}

interface Parts {
  site: OpenedSite;
  redirects: Redirects;
  /** Present with `publicUrl`. */
  readBook?: ReadBook;
  sendContent: SendContent;
  sendNotFound: SendNotFound;
}

/** Answers for the site's own pages and files, and for every address that nothing else has taken. */
export function siteRoutes({ site, redirects, readBook, sendContent, sendNotFound }: Parts): Hono {
  const { publicUrl } = site.config;

  /** The page that has this address, in the device's copy. */
  async function findAtAddress(book: AddressBook, sitePath: string, device: Device, search: string) {
    const entry = book.pageAt(sitePath.slice(1));
    if (!entry) return undefined;
    const route = await followRoute(site, sitePath, device, search);
    const file = route?.file ?? (await site.files.find(entry.file.path));
    return file && { file, variesByDevice: route?.variesByDevice };
  }

  /** Where a page has one address, the others lead there. A device's copy keeps its own, for owners' scripts. */
  async function findBetterAddress(book: AddressBook, sitePath: string, search: string) {
    if (sitePath.startsWith('/Pages/')) return undefined;
    const route = await followRoute(site, sitePath, 'desktop', search);
    const file = route?.file ?? book.pageAt(sitePath.slice(1).replace(/\/$/, ''))?.file;
    const address = file && book.addressOf(file.path);
    return address === undefined ? undefined : rootUrl(address);
  }

  async function follow(context: Context, { rule, to }: Match, sitePath: string, search: string) {
    if (isRedirect(rule)) {
      const keepsQuery = to.includes('?') ? to : to.replace(/(?=#|$)/, () => search);
      return context.redirect(keepsQuery, rule.status as RedirectStatusCode);
    }
    const target = resolveLocalUrl(pathOf(to), '');
    const route = target && (await followRoute(site, `/${target.path}`, deviceOf(context.req)));
    if (!route) return sendNotFound(context, sitePath);
    if (route.variesByDevice) context.header('Vary', DEVICE_HEADERS);
    context.status(rule.status as StatusCode);
    return sendContent(context, route.file);
  }

  return new Hono().get('*', async (context) => {
    const { pathname, search } = new URL(context.req.url);
    const sitePath = decodePath(pathname);
    if (sitePath === undefined) return context.text('The address is not valid', 400);
    const device = deviceOf(context.req);
    const book = await readBook?.();
    const atAddress = book && (await findAtAddress(book, sitePath, device, search));
    const route = atAddress ?? (await findRoute(site, sitePath, device, search));
    context.header('Cache-Control', REVALIDATE);

    const match = redirects.match(pathname, !!route);
    const name = sitePath.slice(1);
    const writeSearchFile = !route && Object.hasOwn(SEARCH_FILES, name) && SEARCH_FILES[name];
    if (writeSearchFile && book && publicUrl && (!match || hasWildcard(match.rule))) {
      context.header('Content-Type', `${contentTypeOf(name)}; charset=utf-8`);
      return sendText(context, prepareText(writeSearchFile({ publicUrl, book }, redirects)));
    }
    if (match) return follow(context, match, sitePath, search);
    const better = book && !atAddress && (await findBetterAddress(book, sitePath, search));
    if (better) return context.redirect(better + search, 301);

    if (!route)
      return sitePath === '/'
        ? context.redirect(urlPathOf(site.firstPage.path.split('/')))
        : sendNotFound(context, sitePath);
    if ('redirect' in route) return context.redirect(`${urlPathOf(route.redirect)}/${search}`, 301);
    if (HASHED_SITE_FILE.test(sitePath)) context.header('Cache-Control', FOREVER);
    if (route.variesByDevice) context.header('Vary', DEVICE_HEADERS);
    return sendContent(context, route.file);
  });
}
