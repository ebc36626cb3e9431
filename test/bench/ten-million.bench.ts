/** Ten million simulated posts on the command line, against a million, and their concordance in the library. */
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { distDir } from '../../build/locations';
import { milliseconds, type Benchmark } from './harness';
import { largeCorpus } from './large-corpus';
import { lexloom } from './processes';

const TERMS = ['imbecile', 'moron', 'school', 'people', 'love', 'love you', 'lov*', 'in the'];

const benchmark: Benchmark = async (dataDir) => {
  const cache = await mkdtemp(join(tmpdir(), 'lexloom-bench-'));
  const small = await largeCorpus(dataDir, 1e6);
  const large = await largeCorpus(dataDir, 1e7);
  const [one, ten, again] = [small, large, large].map((path) =>
    lexloom(['expand', path, '--seeds', 'idiot,stupid,moron'], cache),
  );
  const figures = [
    ...Object.entries({ 'a million': one, 'ten million': ten, 'ten million again': again }).map(
      ([name, { seconds, megabytes }]) => ({
        measure: `expand on ${name}`,
        value: seconds,
        unit: 's',
        megabytes,
        mostMegabytes: 4000,
      }),
    ),
    { measure: 'ten million against one', value: ten.seconds / one.seconds, unit: '×', atMost: 11 },
  ];

  process.env.LEXLOOM_CACHE = cache;
  const { call, corpusOf } = (await import(join(distDir, 'node', 'library.js'))).createLexloom();
  const corpus = await corpusOf([large]);
  const lines = (term: string) => call('concordance', { corpus, term, limit: 50, order: 'varied' });
  await call('describeCorpus', { corpus });
  figures.push({ measure: 'the first concordance', value: await milliseconds(() => lines('idiot')), unit: 'ms' });
  for (const term of TERMS) {
    let total = 0;
    const value = await milliseconds(async () => ({ total } = await lines(term)));
    figures.push({ measure: `concordance of "${term}", ${total} hits`, value, unit: 'ms', atMost: 100 });
  }
  await rm(cache, { recursive: true });
  return figures;
};

export default benchmark;
