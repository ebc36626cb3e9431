/** Skip-gram against gensim's, on the same sentences and settings. */
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pairs } from 'd3-array';
import { openCorpus } from '#shared/corpus/corpus';
import { unattended } from '#shared/job';
import { corpusVectors } from '#shared/vectors/corpus-vectors';
import { lexiconTask, milliseconds, withEngine, type Benchmark } from './harness';
import { largeCorpus } from './large-corpus';
import { peers, timed } from './processes';

const benchmark: Benchmark = (dataDir) =>
  withEngine(async ({ host, corpusOf }) => {
    const large = await largeCorpus(dataDir, 100_000);
    const figures = [];
    for (const [name, path] of [
      ['abuse-25k', (await lexiconTask(dataDir, 'abuse-25k')).corpus],
      ['100,000 simulated posts', large],
    ]) {
      const corpus = await openCorpus(host, await corpusOf(path), unattended);
      const sentences = pairs(corpus.passages.starts, (from, to) =>
        corpus.tokens.words
          .subarray(from, to)
          .filter((word) => corpus.words.isContent[word])
          .join(' '),
      );
      await writeFile(`${large}.sentences`, sentences.join('\n'));
      const { stdout } = timed(peers(dataDir).python, [
        join(import.meta.dirname, 'gensim-word2vec.py'),
        `${large}.sentences`,
      ]);
      const [peerCpu, peerClock] = String(stdout).split(' ').map(Number);

      const before = process.cpuUsage();
      const clock = (await milliseconds(() => corpusVectors({ host, corpus, job: unattended }))) / 1000;
      const { user, system } = process.cpuUsage(before);
      figures.push(
        {
          measure: `${name}: per CPU-second, against gensim's ${peerCpu.toFixed(1)} s`,
          value: peerCpu / ((user + system) / 1e6),
          unit: '×',
          atLeast: 3,
        },
        {
          measure: `${name}: on the clock, against gensim's ${peerClock.toFixed(1)} s`,
          value: peerClock / clock,
          unit: '×',
          atLeast: 2,
        },
      );
    }
    return figures;
  });

export default benchmark;
