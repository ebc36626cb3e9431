/** Table 2 of the 2020 DSKE paper, which halves each corpus. */
import { range, shuffler, sort } from 'd3-array';
import { openCorpus } from '../../corpus/corpus';
import type { Host } from '../../host';
import { seededRandom } from '../../random';
import { tabulate } from '../../report/report';
import { runEach } from '../analysis';
import { scoreFields, scoringNotes, unratedFields } from './fields';
import { lexiconAnalysis, scoresOf, withSeeds, type Trial } from './trial';
import { systemOf, variantsOf } from './variants';

const SHARES = [1 / 8, 1 / 4, 1 / 2, 1];

export const corpusSize = lexiconAnalysis({
  id: 'corpus-size',
  label: 'Corpus size',
  description: 'Ranks from an eighth, a quarter, a half and all of the documents.',
  async run(trial) {
    const total = trial.corpus.documents.starts.length - 1;
    const sizes = [...new Set(SHARES.map((share) => Math.ceil(share * total)))];
    const runs = [];
    for (const size of sizes) {
      const sample = size === total ? trial : await sampleOf(trial, size);
      const systems = variantsOf(trial).map((variant) => ({ ...systemOf(sample, variant), size }));
      if (sample.seeds.length === 0) trial.notes.push(`No seed occurs in the sample of size ${size}.`);
      else runs.push(...(await runEach(trial, systems, trial.notes)));
    }
    const heading = { id: 'sizes', title: 'Scores by corpus size' };
    const notes = [
      ...scoringNotes(trial),
      'Each sample is drawn at random and holds the smaller ones. All are scored against the gold terms of the whole corpus.',
    ];
    const names = variantsOf(trial).map(({ name }) => name);
    const rows = sort(runs, ({ name }) => names.indexOf(name));
    const points = rows.map(({ name, size, output }) => ({ series: name, x: size, y: scoresOf(trial, output).f }));
    return {
      tables: [
        tabulate<(typeof rows)[number]>({ ...heading, notes }, rows, [
          ['Method', 'text', ({ name }) => name],
          ['Documents', 'count', ({ size }) => size],
          ...scoreFields(trial),
          ...unratedFields(trial),
        ]),
      ],
      plots: [{ ...heading, kind: 'lines', xLabel: 'Documents', yLabel: `F@${trial.comparison.depth}`, points }],
    };
  },
});

/** The same trial on `size` of the documents, which the host serves as one more source. */
async function sampleOf(trial: Trial, size: number): Promise<Trial> {
  const { host: whole, corpus: all, comparison, job } = trial;
  // It names the real sources, so that the cache forgets the sample with them.
  const id = JSON.stringify(['sample', all.id, size, comparison.randomSeed]);
  const kept = new Set(
    shuffler(seededRandom(comparison.randomSeed))(range(all.documents.starts.length - 1)).slice(0, size),
  );
  async function* readSample() {
    let place = 0;
    for (const source of comparison.corpus.sources) {
      for await (const documents of whole.readSource(source)) yield documents.filter(() => kept.has(place++));
    }
  }
  const host: Host = {
    ...whole,
    readSource: (source) => (source === id ? readSample() : whole.readSource(source)),
    // The whole corpus has fitted, so a part of it needs no weighing.
    sourceSize: (source) => (source === id ? 0 : (whole.sourceSize?.(source) ?? 0)),
  };
  const corpus = await openCorpus(host, { sources: [id], language: all.language }, job);
  return withSeeds({ ...trial, host, corpus }, trial.seedTerms);
}
