import { join } from 'node:path';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  root: join(import.meta.dirname, '..'),
  test: {
    include: ['test/{unit,cli}/**/*.test.ts'],
    testTimeout: 60_000,
    hookTimeout: 60_000,
    // Whatever this machine has installed, these tests run without the pretrained model.
    env: { LEXLOOM_MODELS: join(import.meta.dirname, 'no-models') },
  },
});
