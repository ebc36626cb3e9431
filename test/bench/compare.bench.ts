import { METHODS } from '#shared/lexicon/methods';
import { tcLstm } from '#shared/lexicon/methods/tc-lstm';
import { readTerms } from '../../electron/sources/read-terms';
import { lexiconTask, milliseconds, withEngine, type Benchmark } from './harness';

/** From the files to the report, with nothing cached. */
const benchmark: Benchmark = (dataDir) =>
  withEngine(async ({ call, corpusOf }) => {
    const task = await lexiconTask(dataDir, 'abuse-25k');
    const methods = METHODS.filter((method) => method !== tcLstm).map(({ id }) => id);
    const request = {
      analysis: 'methods',
      corpus: await corpusOf(task.corpus),
      contrasts: await Promise.all(task.contrasts.map((path) => corpusOf(path))),
      seeds: task.seedSets[0],
      gold: await readTerms(task.gold),
      methods,
    };
    const before = process.cpuUsage();
    const elapsed = await milliseconds(async () => {
      const { notes } = await call('compare', request);
      if (notes.length > 0) throw new Error(notes.join(' '));
    });
    const { user, system } = process.cpuUsage(before);
    const measure = `Comparing ${methods.length} methods on abuse-25k`;
    return [
      { measure, value: elapsed / 1000, unit: 's', atMost: 15 },
      { measure: `${measure}, CPU time of all threads`, value: (user + system) / 1e6, unit: 's' },
    ];
  });

export default benchmark;
