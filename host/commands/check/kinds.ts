/** What keeps a site from going live, the gravest first. */
export const PROBLEMS = {
  'misplaced-site': 'The site is not where a host looks for it',
  'private-data': 'Private data inside the site',
  'server-file': 'Server code, data and notes that would be published',
  'bad-redirect': 'Redirects that do not work',
  'lost-address': 'Old addresses that lead to no page',
  'wrong-canonical': 'Pages that tell search engines a wrong address',
  'builder-cdn': "Still loads from the builder's CDN",
  'unreadable-page': 'Pages that cannot be read',
  'broken-link': 'Broken links',
  'broken-script': 'Broken scripts',
  'missing-file': 'Missing files',
  'empty-file': 'Empty pictures and files',
  'missing-collection': 'Collections with no data',
} as const;

/** What may be as the owner wants it. */
const REMARKS = {
  'own-form': "Forms that post to the site's own host",
  'needs-server': 'Needs a server',
  'needs-key': 'Needs a key of your own',
  'needs-consent': 'May need consent',
  'host-redirect': 'Redirects that only a static host can follow',
  'own-sitemap': "The site's own sitemap is out of date",
  'unused-replace': 'Text to replace that is nowhere',
  'unknown-widget': 'Widget types that Porchlight does not know',
  widget: 'Widgets found',
} as const;

export const HEADINGS = { ...PROBLEMS, ...REMARKS };

export type FindingKind = keyof typeof HEADINGS;

export const KINDS = Object.keys(HEADINGS) as FindingKind[];
export const isProblem = (kind: FindingKind) => kind in PROBLEMS;
