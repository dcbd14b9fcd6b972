import { defineConfig } from 'tsup';

// The Node side. The browser files need several passes, which tools/build/browser.ts makes.
export default defineConfig({
  entry: { cli: 'host/cli/index.ts', host: 'host/index.ts' },
  format: 'esm',
  platform: 'node',
  target: 'node20',
  // tsup leaves out dependencies by itself, but not optional ones.
  external: ['better-sqlite3'],
  dts: { entry: { host: 'host/index.ts' } },
});
