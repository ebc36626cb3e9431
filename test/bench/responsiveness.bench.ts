/** The engine on a million simulated posts: the longest that a cancellation could wait, and concordance. */
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { latencies, milliseconds, withEngine, type Benchmark } from './harness';
import { largeCorpus } from './large-corpus';

const TERMS = ['the', 'in the', 'people', 'love you', 'school', 'turbine', 'lov*'];

const benchmark: Benchmark = (dataDir) =>
  withEngine(async ({ call, corpusOf }) => {
    const corpus = await corpusOf(await largeCorpus(dataDir, 1e6));
    const delays = monitorEventLoopDelay();
    delays.enable();
    await call('expand', { corpus, seeds: ['idiot', 'stupid', 'moron'], limit: 300 });
    delays.disable();
    const times: number[] = [];
    for (const term of TERMS)
      times.push(await milliseconds(() => call('concordance', { corpus, term, limit: 50, order: 'varied' })));
    return [
      {
        measure: 'longest wait for the engine, from the file to suggestions',
        value: delays.max / 1e6,
        unit: 'ms',
        atMost: 1000,
      },
      ...latencies('concordance', times, { worst: 100 }),
    ];
  });

export default benchmark;
