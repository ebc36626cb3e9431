import { join } from 'node:path';
import { defineConfig } from '@playwright/test';
import { distDir } from '../build/locations';

export default defineConfig({
  testDir: 'app',
  globalSetup: './app/global-setup.ts',
  outputDir: join(process.env.LEXLOOM_DIST ? distDir : '..', 'test-results'),
  // The engine takes every core.
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  // Two windows share two cores there. A test that passes only when it is run again is listed as flaky.
  retries: process.env.CI ? 2 : 0,
  reporter: 'list',
});
