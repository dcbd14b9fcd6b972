import { defineConfig, type Options } from 'tsup';
import { PACKAGE_ENTRIES } from './tools/build/package';

const node: Options = {
  entry: {
    cli: 'host/commands/cli/index.ts',
    host: 'host/index.ts',
    'optimize-worker': 'host/pages/optimize/worker.ts',
    'page-worker': 'host/commands/serve/workers/worker.ts',
  },
  format: 'esm',
  platform: 'node',
  target: 'node20',
};

// One build for every export, so that they share their types. The dev dependencies' types are copied in.
const declarations: Options = {
  entry: { ...PACKAGE_ENTRIES, host: 'host/index.ts' },
  format: 'esm',
  dts: { only: true, resolve: true },
};

// The browser files and what apps import need several passes, which tools/build makes.
export default defineConfig(({ dts }) => [node, ...(dts === false ? [] : [declarations])]);
