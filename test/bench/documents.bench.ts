import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createEngine } from '#shared/engine';
import { unattended } from '#shared/job';
import { distDir } from '../../build/locations';
import { createNodeHost } from '../../electron/host/node-host';
import { readDocuments } from '../../electron/sources/read-documents';
import { countRepeats } from '../../electron/sources/sift-source';
import { readStoredSource, storeSource } from '../../electron/sources/source-store';
import { latencies, lexiconTask, milliseconds, type Benchmark } from './harness';

const POSTS = 1_000_000;
const QUERIES = ['', 'the', 'you the a', '"in the"', 'school', 'people love'];

/** The posts of a file over and over. Each round ends them in its number, so that few are duplicates. */
async function* millionPosts(path: string) {
  const texts: string[] = [];
  for await (const { text } of readDocuments([path])) texts.push(text);
  for (let done = 0; done < POSTS; done += texts.length) {
    yield texts.slice(0, POSTS - done).map((text, i) => ({ id: `${done + i}`, text: `${text} ${done}` }));
  }
}

/** Looking for duplicates among a million posts, and the first and last page of some searches in them. */
const benchmark: Benchmark = async (dataDir) => {
  const folder = await mkdtemp(join(tmpdir(), 'lexloom-bench-'));
  const host = createNodeHost({ readSource: (id) => readStoredSource(folder, id), distDir });
  try {
    const { id } = await storeSource(folder, millionPosts((await lexiconTask(dataDir, 'abuse-25k')).corpus));
    const sifting = await milliseconds(() => countRepeats(folder, { source: id, after: [] }, unattended));
    const [call, corpus] = [createEngine(host), { sources: [id] }];
    const times: number[] = [];
    for (const query of QUERIES) {
      const { total } = await call('listDocuments', { corpus, query, offset: 0, limit: 1 });
      for (const offset of [0, Math.max(0, total - 50)]) {
        times.push(await milliseconds(() => call('listDocuments', { corpus, query, offset, limit: 50 })));
      }
    }
    return [
      { measure: 'Duplicates among a million posts', value: sifting / 1000, unit: 's' },
      ...latencies('A page of a search in a million posts', times, { worst: 100 }),
    ];
  } finally {
    await host.close();
    await rm(folder, { recursive: true });
  }
};

export default benchmark;
