/** Whole processes side by side: the spaCy and gensim script of DSKE, and YAKE. */
import { join } from 'node:path';
import { lexiconTask, type Benchmark } from './harness';
import { largeCorpus } from './large-corpus';
import { lexloom, medianRuns, peers, timed } from './processes';

const METHODS = ['default', 'dske'];

function against(name: string, { seconds: peer }, { seconds: ours, megabytes }, atLeast: number) {
  return [
    { measure: name, value: ours, unit: 's', megabytes },
    { measure: `${name}, against the peer's ${peer.toFixed(1)} s`, value: peer / ours, unit: '×', atLeast },
  ];
}

const benchmark: Benchmark = async (dataDir) => {
  const { python, script } = peers(dataDir);
  const {
    corpus,
    contrasts: [contrast],
    seedSets,
  } = await lexiconTask(dataDir, 'abuse-25k');
  const seeds = seedSets[0].join();
  const corpora = [
    { name: 'abuse-25k', path: corpus, runs: 3, target: 8 },
    { name: '250,000 simulated posts', path: await largeCorpus(dataDir, 250_000), runs: 1, target: 10 },
  ];
  const expansions = corpora.flatMap(({ name, path, runs, target }) => {
    const [peer, ...ours] = medianRuns(
      runs,
      () => timed(python, [script('dske_pipeline.py'), path, seeds, contrast]),
      ...METHODS.map(
        (method) => () => lexloom(['expand', path, '--seeds', seeds, '--contrast', contrast, '--method', method]),
      ),
    );
    return METHODS.flatMap((method, i) => against(`${method} on ${name}`, peer, ours[i], target));
  });
  const extractions = ['inspec-valid', 'nus-valid'].flatMap((set) => {
    const path = join(dataDir, 'keyphrases', `${set}.jsonl`);
    const [peer, ours] = medianRuns(
      5,
      () => timed(python, [script('yake_keyphrases.py'), path]),
      () => lexloom(['keyphrases', path, '--format', 'jsonl']),
    );
    return against(`keyphrases on ${set}`, peer, ours, 7);
  });
  return [...expansions, ...extractions];
};

export default benchmark;
