import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createEngine } from '#shared/engine/engine';
import { unattended } from '#shared/job';
import { distDir } from '../../build/locations';
import { createNodeHost } from '../../electron/host/node-host';
import { readDocumentBatches } from '../../electron/sources/read-documents';
import { countRepeats } from '../../electron/storage/sift-source';
import { readStoredSource, storeSource } from '../../electron/storage/source-store';
import { latencies, milliseconds, type Benchmark } from './harness';
import { largeCorpus } from './large-corpus';

const QUERIES = ['', 'the', 'you the a', '"in the"', 'school', 'people love'];

/** Looking for duplicates among a million posts, and the first and last page of some searches in them. */
const benchmark: Benchmark = async (dataDir) => {
  const folder = await mkdtemp(join(tmpdir(), 'lexloom-bench-'));
  const host = createNodeHost({ readSource: (id) => readStoredSource(folder, id), distDir });
  try {
    const { id } = await storeSource(
      folder,
      readDocumentBatches([await largeCorpus(dataDir, 1e6)], {}, unattended, console.error),
    );
    const sifting = await milliseconds(() => countRepeats(folder, { source: id, after: [] }, unattended));
    const call = createEngine(host);
    const corpus = { sources: [id] };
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
