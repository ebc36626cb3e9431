/** `npm run build [-- PART...]` builds the named parts, or all that the app needs. */
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { chmod, cp, mkdir, readdir, readFile, symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { build } from 'vite';
import manifest from '../package.json';
import { nodeBundle, packetBundle, preloadBundle, rendererBundle } from './bundles';
import { defaultDistDir, distDir, rootDir } from './locations';
import { noticesDir, writeNotices } from './notices';
import { buildResources } from './resources/index';

const resourceDir = join(defaultDistDir, 'resources');

const parts: Record<string, () => Promise<unknown>> = {
  resources: () => buildResources(resourceDir),
  async node() {
    await build(nodeBundle);
    await copyRuntime();
    await chmod(join(distDir, 'node', 'cli.js'), 0o755);
  },
  async types() {
    const { generateDtsBundle } = await import('dts-bundle-generator');
    const entry = {
      filePath: join(rootDir, 'electron/library/index.ts'),
      output: { noBanner: true, exportReferencedTypes: false },
    };
    const [declarations] = generateDtsBundle([entry], {
      preferredConfigPath: join(rootDir, 'build/library-types.json'),
    });
    // The generator keeps only one import from a package.
    await writeFile(join(distDir, 'library.d.ts'), `import type * as zm from 'zod/mini';\n${declarations}`);
  },
  preload: () => build(preloadBundle),
  renderer: () => build(rendererBundle),
  packet: () => build(packetBundle),
};

/** ONNX Runtime's library for this platform, if it has one. Its bundled loader looks in `../bin`. */
async function copyRuntime(): Promise<void> {
  const folder = join('bin', 'napi-v6', process.platform, process.arch);
  const source = join(rootDir, 'node_modules', 'onnxruntime-node', folder);
  if (existsSync(source)) await cp(source, join(distDir, folder), { recursive: true });
}

async function prepareFolders(): Promise<void> {
  await mkdir(resourceDir, { recursive: true });
  await mkdir(join(distDir, 'node'), { recursive: true });
  await mkdir(noticesDir, { recursive: true });
  // Resources are slow to make, so a build in another folder links to the checkout's.
  if (!existsSync(join(distDir, 'resources'))) await symlink(resourceDir, join(distDir, 'resources'), 'junction');
  // Makes the folder an app that Electron can open and electron-builder can pack.
  const { name, productName, version, description, license, type } = manifest;
  const app = { name, productName, version, description, license, type, main: 'node/main.js' };
  await writeFile(join(distDir, 'package.json'), JSON.stringify(app, null, 2));
}

/** Cache keys include this hash, so a changed engine never reads what an earlier one wrote. */
async function stampEngineBuild(): Promise<void> {
  const hash = createHash('sha256');
  for (const folder of [join(distDir, 'node'), resourceDir]) {
    const entries = await readdir(folder, { recursive: true, withFileTypes: true });
    const files = entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name));
    for (const file of files.sort()) hash.update(await readFile(file));
  }
  await writeFile(join(distDir, 'engine-build.txt'), hash.digest('hex'));
}

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts).filter((name) => name !== 'types');
const unknown = names.find((name) => !Object.hasOwn(parts, name));
if (unknown !== undefined) {
  console.error(`There is no part "${unknown}". The parts are ${Object.keys(parts).join(', ')}.`);
  process.exit(2);
}

await prepareFolders();
for (const name of names) await parts[name]();
writeNotices();
await stampEngineBuild();
