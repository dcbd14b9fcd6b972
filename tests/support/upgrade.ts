/** What `upgradePage` needs, for a site that has no files of its own. */
export const upgradeContext = (settings = {}) => ({
  runtime: {
    headSnippet: '',
    chunkUrl: (name) => `/_porchlight/chunk-${name}.js`,
    stringsUrl: () => undefined,
    urls: { entry: '/porchlight.js', guard: '/guard.js', jQuery: '/jquery-3.js', jQueryMigrate: '/jquery-migrate.js' },
  },
  settings,
  findLocal: async () => undefined,
});
