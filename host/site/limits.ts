/** Far above any real site: the largest pages seen are under 1 MB, and nest about 60 elements deep. */
export const LIMITS = {
  pageBytes: 20_000_000,
  elementDepth: 1000,
  folderDepth: 40,
  unzippedBytes: 4_000_000_000,
  zipEntries: 200_000,
  /** A `_redirects` file, or a list of old addresses. A sitemap may be this large. */
  listBytes: 50_000_000,
  redirects: 20_000,
  wildcardRedirects: 500,
};

/** Enough to overlap the waits for the disk, without opening every file at once. */
export const FILES_AT_ONCE = 32;

export const inMegabytes = (bytes: number) => `${Math.ceil(bytes / 1_000_000).toLocaleString('en')} MB`;

/** What is wrong with a page of this size, if anything. */
export const explainOversize = (bytes: number) =>
  bytes > LIMITS.pageBytes
    ? `it is ${inMegabytes(bytes)}, and the limit for a page is ${inMegabytes(LIMITS.pageBytes)}`
    : undefined;
