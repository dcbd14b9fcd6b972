// What the browser and a server agree on about a site's pages and business details.

export const navItemsPath = (siteAlias: string) => `/_dm/s/rt/api/public/rt/site/${siteAlias}/getNavItems`;

export const contentLibraryPath = (siteAlias: string) => `/_dm/s/rt/actions/sites/${siteAlias}/contentLibrary`;

/** Where a static copy keeps the read-only answers, from the site's root. */
export const STATIC_FILES = {
  navItems: (language?: string) => `_porchlight/data/nav-items${language ? `.${language}` : ''}.json`,
  contentLibrary: '_porchlight/data/content-library.json',
  posts: '_porchlight/data/posts.json',
  collection: (name: string) => `_porchlight/data/collections/${name.normalize().toLowerCase()}.json`,
};

export interface NavItem {
  title: string;
  alias: string;
  uuid: string;
  path: string;
  /** The same as `inNavigation`: scripts in the wild read one or the other. */
  visible: boolean;
  inNavigation: boolean;
  subNav: NavItem[];
}

interface BusinessLocation {
  label?: string;
  phones?: { phoneNumber: string; label?: string }[];
  emails?: { emailAddress: string; label?: string }[];
  address?: Partial<Record<'streetAddress' | 'postalCode' | 'region' | 'city' | 'country', string>>;
  geo?: { latitude: string; longitude: string };
  social_accounts?: Record<string, string>;
  business_hours?: { days: string[]; open: string; close: string }[];
}

export interface ContentLibrary {
  location_data?: BusinessLocation;
  additional_locations?: BusinessLocation[];
  site_texts?: { overview?: string; services?: string; about_us?: string; custom?: { label: string; text: string }[] };
  business_data?: { name?: string; logo_url?: string };
  site_images?: { label: string; url: string; alt?: string }[];
}
