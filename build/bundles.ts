import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import vue from '@vitejs/plugin-vue';
import type { InlineConfig, Plugin } from 'vite';
import { distDir, rootDir } from './locations';
import { manualPages } from './manual';
import { FONT_PACKAGES, recordNotices } from './notices';

const common = { configFile: false, root: rootDir, publicDir: false, logLevel: 'warn' } satisfies InlineConfig;

/** The stemmers read their WebAssembly from beside their own module. */
const stemmerCode: Plugin = {
  name: 'stemmer-code',
  async generateBundle() {
    const fileName = 'browser/index_bg.wasm';
    const source = await readFile(join(rootDir, 'node_modules', 'multilingual-stemmer', 'dist', fileName));
    this.emitFile({ type: 'asset', fileName, source });
  },
};

/** Dependencies are bundled, and each dynamic import stays a chunk that loads when it is first needed. */
export const nodeBundle: InlineConfig = {
  ...common,
  plugins: [stemmerCode, recordNotices('node')],
  ssr: { noExternal: true },
  // For CommonJS dependencies.
  define: { __filename: 'import.meta.filename' },
  build: {
    ssr: true,
    target: 'node20',
    outDir: join(distDir, 'node'),
    emptyOutDir: true,
    rolldownOptions: {
      input: {
        cli: 'electron/cli/main.ts',
        library: 'electron/library/index.ts',
        main: 'electron/main/main.ts',
        'engine-process': 'electron/main/engine-process.ts',
        'engine-worker': 'electron/engine/worker.ts',
        thread: 'electron/host/thread.ts',
        'model-thread': 'electron/host/model-thread.ts',
      },
      external: ['electron'],
      output: {
        entryFileNames: '[name].js',
        // Beside the entries, so that any module finds the rest of the build from its own location.
        chunkFileNames: '[name]-[hash].js',
        postBanner: ({ fileName }) => (fileName === 'cli.js' ? '#!/usr/bin/env node' : ''),
      },
    },
  },
};

/** A sandboxed preload script has to be a single CommonJS file. */
export const preloadBundle: InlineConfig = {
  ...common,
  plugins: [recordNotices('preload')],
  build: {
    outDir: join(distDir, 'preload'),
    emptyOutDir: true,
    minify: false,
    lib: { entry: 'electron/preload.ts', formats: ['cjs'], fileName: () => 'preload.cjs' },
    rolldownOptions: { external: ['electron'] },
  },
};

const workerNotices = recordNotices('renderer-workers');

export const rendererBundle: InlineConfig = {
  ...common,
  root: join(rootDir, 'renderer'),
  plugins: [vue(), manualPages, recordNotices('renderer', FONT_PACKAGES)],
  worker: { format: 'es', plugins: () => [workerNotices] },
  build: {
    target: 'esnext',
    outDir: join(distDir, 'renderer'),
    emptyOutDir: true,
    // The content security policy admits fonts only as files.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    chunkSizeWarningLimit: 2000,
    rolldownOptions: { input: ['index.html', 'manual/index.html'].map((page) => join(rootDir, 'renderer', page)) },
  },
};

const PACKET_FONTS = {
  'latin.woff2': 'inter/files/inter-latin-wght-normal.woff2',
  'arabic.woff2': 'noto-sans-arabic/files/noto-sans-arabic-arabic-wght-normal.woff2',
};

const packetFonts: Plugin = {
  name: 'packet-fonts',
  async generateBundle() {
    for (const [fileName, path] of Object.entries(PACKET_FONTS)) {
      const source = await readFile(join(rootDir, 'node_modules', '@fontsource-variable', path));
      this.emitFile({ type: 'asset', fileName, source });
    }
  },
};

/** The script, style and fonts that go into every packet. Annotators' browsers may be some years old. */
export const packetBundle: InlineConfig = {
  ...common,
  plugins: [vue({ features: { optionsAPI: false } }), packetFonts, recordNotices('packet', FONT_PACKAGES)],
  define: { 'process.env.NODE_ENV': '"production"' },
  build: {
    target: ['chrome105', 'firefox110', 'safari16.4'],
    outDir: join(distDir, 'packet'),
    emptyOutDir: true,
    lib: {
      entry: 'renderer/packet/main.ts',
      formats: ['iife'],
      name: 'packet',
      fileName: () => 'packet.js',
      cssFileName: 'packet',
    },
  },
};
