import { defineConfig } from '@playwright/test';
import { launchOptions } from './tools/chromium';

export default defineConfig({
  testDir: 'e2e',
  fullyParallel: true,
  forbidOnly: !!process.env.CI,
  workers: 2,
  reporter: 'dot',
  timeout: 60_000,
  expect: { timeout: 10_000 },
  use: { launchOptions },
});
