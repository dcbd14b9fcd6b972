import type { AddressBook } from '../../pages/addresses/address-book';
import { pageKeyOf } from '../../site/pages';
import type { OpenedSite } from '../../site/site';

/** Makes a function that says what visitors would call a place in the site, whether or not anything is there. */
export function createPublicPaths({ layout }: OpenedSite, book: AddressBook): (sitePath: string) => string {
  return (sitePath) => {
    const entry = book.entryOf(sitePath);
    if (entry) return `/${entry.address}`;
    const key = pageKeyOf(sitePath);
    if (!layout || key === sitePath) return `/${sitePath}`;
    const below = key.slice('Pages/'.length).replace(/\/(index\.html)?$/, '');
    return `/${below.startsWith(`${layout.defaultLanguage}/`) ? below.slice(layout.defaultLanguage.length + 1) : below}`;
  };
}
