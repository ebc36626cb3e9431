import { top } from '#shared/arrays/top';
import { countOf, openCorpus } from '#shared/corpus/corpus';
import { unattended } from '#shared/job';
import { latencies, lexiconTask, milliseconds, withEngine, type Benchmark } from './harness';

const LINES = 20;
/** Pairs of the commonest words are the slowest phrases to find. */
const PAIRED_WORDS = 20;

/** The lines that the evidence pane asks for, for every word of the corpus and for the slowest phrases. */
const benchmark: Benchmark = (dataDir) =>
  withEngine(async ({ host, call, corpusOf }) => {
    const corpus = await corpusOf((await lexiconTask(dataDir, 'abuse-25k')).corpus);
    const index = await openCorpus(host, corpus, unattended);
    const words = index.words.displays;
    const counts = words.map((_, word) => countOf(index, word));
    const common = top(counts, PAIRED_WORDS).map((word) => words[word]);
    const terms = [...words, ...common.flatMap((first) => common.map((second) => `${first} ${second}`))];

    await call('describeCorpus', { corpus });
    const times: number[] = [];
    for (const term of terms) {
      times.push(await milliseconds(() => call('concordance', { corpus, term, limit: LINES, order: 'varied' })));
    }
    return latencies('Concordance on abuse-25k', times, { worst: 50 });
  });

export default benchmark;
