import type { Device } from '../../core/types';
import { readText } from '../site/files';
import { findPage } from '../site/pages';
import type { OpenedSite } from '../site/site';
import { hostTextFor, languageOfPage } from '../text/translations';
import { notFoundPage } from './generated';

const ENGLISH = {
  'notFound.title': 'Page not found',
  'notFound.text': 'There is no page at this address. It may have moved, or the link may be wrong.',
  'notFound.home': 'Go to the home page',
};

/** The folders of an export's further languages, such as `fr/`. */
export const languageFoldersOf = ({ layout }: OpenedSite) =>
  layout?.languages.filter((language) => language !== layout.defaultLanguage).map((language) => `${language}/`) ?? [];

/** The site's own page for what it lacks, in the language of `folder` if there is one. */
export const findOwnNotFoundPage = async (site: OpenedSite, folder: string, device: Device) =>
  (await findPage(site, `/${folder}404`, device)) ?? findPage(site, '/404', device);

/** For a site that has no 404 page. It speaks the language of the home page in `folder`, and links to `home`. */
export async function writeNotFoundPage(site: OpenedSite, folder: string, home: string, script?: string) {
  const homePage = (await findPage(site, `/${folder}`)) ?? site.firstPage;
  const language = languageOfPage(await readText(homePage));
  return notFoundPage({ ...hostTextFor(language, site.config, ENGLISH), home, script });
}
