import { defineConfig } from 'vitest/config';
import { rootDir } from '../build/locations';

export default defineConfig({
  root: rootDir,
  test: { include: ['test/{unit,cli}/**/*.test.ts'], testTimeout: 60_000, hookTimeout: 60_000 },
});
