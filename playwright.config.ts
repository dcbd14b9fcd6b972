import { availableParallelism } from 'node:os';
import { defineConfig } from '@playwright/test';
import { quickLaunchOptions } from './tools/chromium';

// No test may touch a database that is someone's own.
delete process.env.PORCHLIGHT_DATABASE_URL;

export default defineConfig({
  testDir: 'e2e',
  fullyParallel: true,
  forbidOnly: !!process.env.CI,
  // Tests spend some of their time waiting, so there is work for one more worker than cores.
  workers: Math.min(availableParallelism() + 1, 8),
  reporter: 'dot',
  // What is built needs no compiling.
  build: { external: ['**/dist/**'] },
  timeout: 60_000,
  expect: { timeout: 10_000 },
  use: { launchOptions: quickLaunchOptions },
});
