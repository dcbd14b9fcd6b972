// The install test on the last commit, from a git URL. npm builds the package for that, too slowly for every run.
import { defineConfig } from '@playwright/test';
import base from '../../playwright.config';

export default defineConfig({
  ...base,
  testDir: '.',
  testMatch: 'install.spec.ts',
  grep: /installed/,
  metadata: { installsFromGit: true },
});
