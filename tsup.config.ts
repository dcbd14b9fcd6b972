import { defineConfig, type Options } from 'tsup';

const node: Options = {
  entry: { cli: 'host/commands/cli/index.ts', host: 'host/index.ts' },
  format: 'esm',
  platform: 'node',
  target: 'node20',
  // tsup leaves out dependencies by itself, but not optional ones.
  external: ['better-sqlite3'],
};

// What apps import and bundle. Unsplit, so that `use client` stays at the top of the React file alone.
const forApps: Options = {
  entry: { index: 'entries/index.ts', react: 'entries/react.ts' },
  format: 'esm',
  platform: 'neutral',
  target: 'es2020',
  splitting: false,
};

// The browser files need several passes, which tools/build/browser.ts makes. The types are made beside it.
export default defineConfig([node, forApps]);
