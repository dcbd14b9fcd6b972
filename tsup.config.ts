import { defineConfig, type Options } from 'tsup';

const node: Options = {
  entry: {
    cli: 'host/commands/cli/index.ts',
    host: 'host/index.ts',
    'optimize-worker': 'host/pages/optimize/worker.ts',
  },
  format: 'esm',
  platform: 'node',
  target: 'node20',
};

// What apps import and bundle. Unsplit, so that `use client` stays at the top of the React file alone.
const forApps: Options = {
  entry: { index: 'entries/index.ts', react: 'entries/react.ts' },
  format: 'esm',
  platform: 'neutral',
  target: 'es2020',
  splitting: false,
};

// One build for all three, so that they share their types. The dev dependencies' types are copied in.
const declarations: Options = {
  entry: { ...forApps.entry, host: 'host/index.ts' },
  format: 'esm',
  dts: { only: true, resolve: true },
};

// The browser files need several passes, which tools/build/browser.ts makes.
export default defineConfig(({ dts }) => [node, forApps, ...(dts === false ? [] : [declarations])]);
