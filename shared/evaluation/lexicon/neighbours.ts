/** Figure 5 of the 2021 DSKE paper. */
import { Matrix, SingularValueDecomposition } from 'ml-matrix';
import { top } from '../../arrays/top';
import { findTerm } from '../../corpus/find-term';
import { dskeEmbeddingsOf } from '../../lexicon/dske/rank';
import { UserError } from '../../user-error';
import { dotWords, hasVector, termVector, type WordSpace } from '../../vectors/word-vectors';
import { runEach } from '../analysis';
import { tabulate, type Plot } from '../../report/report';
import { lexiconAnalysis, type Trial } from './trial';

const NEIGHBOURS = 10;

export const neighbourPlot = lexiconAnalysis({
  id: 'neighbours',
  label: "A word's neighbours",
  description: 'Plots the ten words nearest to one, in trained and in pre-trained vectors, by PCA.',
  async run(trial) {
    const word = trial.comparison.word ?? trial.seedTerms[0];
    const found = findTerm(trial.corpus, word);
    if (!found) throw new UserError(`"${word}" does not occur in the corpus.`);
    const systems = (['trained', 'pre-trained'] as const).map((kind) => ({
      kind,
      name: `The plot of ${kind} vectors`,
      run: async () => {
        const space = await dskeEmbeddingsOf(trial, { architecture: 'skip-gram', seed: 1 }, kind);
        return neighbourhood(trial, space, word, found.words);
      },
    }));
    const results = await runEach(trial, systems, trial.notes);
    const rows = results.flatMap(({ kind, output }) => output.slice(1).map((point) => ({ kind, ...point })));
    const notes = ['Only words of the corpus are neighbours.'];
    return {
      tables: [
        tabulate({ id: 'neighbours', title: `Nearest to "${word}"`, notes }, rows, [
          ['Vectors', 'text', ({ kind }) => kind],
          ['Word', 'terms', ({ label }) => label],
          ['Cosine', 'score', ({ cosine }) => cosine],
        ]),
      ],
      plots: results.map(({ kind, output }): Plot => ({
        id: kind,
        title: `"${word}" in ${kind} vectors`,
        kind: 'points',
        xLabel: 'First component',
        yLabel: 'Second component',
        points: output.map(({ label, x, y }, i) => ({ label, x, y, marked: i === 0 })),
      })),
    };
  },
});

/** A term and then its neighbours, each with its place on their first two principal components. */
function neighbourhood({ corpus }: Trial, space: WordSpace, term: string, words: number[]) {
  if (!words.some((word) => hasVector(space, word))) throw new UserError(`"${term}" has no such vector.`);
  const own = termVector(space, words);
  const cosines = dotWords(space, own).map((cosine, word) =>
    corpus.words.isContent[word] && hasVector(space, word) && !words.includes(word) ? cosine : -Infinity,
  );
  const nearest = top(cosines, NEIGHBOURS);
  if (nearest.length < 2) throw new UserError('Too few other words have such a vector.');
  const places = principalComponents([own, ...nearest.map((word) => termVector(space, [word]))]);
  return [
    { label: term, cosine: 1, ...places[0] },
    ...nearest.map((word, i) => ({ label: corpus.words.displays[word], cosine: cosines[word], ...places[i + 1] })),
  ];
}

export function principalComponents(vectors: ArrayLike<number>[]): { x: number; y: number }[] {
  const centred = new Matrix(vectors.map((vector) => Array.from(vector))).center('column');
  const { rightSingularVectors } = new SingularValueDecomposition(centred, { autoTranspose: true });
  return centred
    .mmul(rightSingularVectors)
    .to2DArray()
    .map(([x, y = 0]) => ({ x, y }));
}
