import { join, resolve } from 'node:path';

export const rootDir = join(import.meta.dirname, '..');
export const defaultDistDir = join(rootDir, 'dist');
/** Where the build goes, and what the tests run. */
export const distDir = resolve(process.env.LEXLOOM_DIST ?? defaultDistDir);
