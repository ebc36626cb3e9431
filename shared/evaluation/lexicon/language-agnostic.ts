/** Tables 17 and 3 of the 2021 DSKE paper. */
import { range } from 'd3-array';
import { top } from '../../arrays/top';
import { countOf } from '../../corpus/corpus';
import { statisticalStopWords, stopWordOptions } from '../../lexicon/dske/stop-words';
import { fold } from '../../text/fold';
import { Kind } from '../../text/tokenize';
import { UserError } from '../../user-error';
import { runEach } from '../analysis';
import { tabulate, type Field, type Table } from '../../report/report';
import { scoreFields, scoringNotes, unratedFields } from './fields';
import { commonestGold, lexiconAnalysis, scoresOf, type Trial } from './trial';
import { systemOf, type Variant } from './variants';

const EXAMPLE_WORDS = 4;

export const languageAgnostic = lexiconAnalysis({
  id: 'language-agnostic',
  label: 'LA-DSKE against DSKE',
  description: 'Shows what DSKE loses without a tagger, and its stop-word index as contrasts are added.',
  async run(trial) {
    if (trial.contrasts.length === 0) throw new UserError('LA-DSKE needs at least one contrast corpus.');
    const { iterations, depth } = trial.comparison;
    const stopped = (method: string): Variant => ({
      name: `${method} stopped at ${iterations}`,
      method,
      options: { iterations },
    });
    const plain = (method: string): Variant => ({ name: method, method });
    const variants = [
      plain('dske'),
      plain('la-dske'),
      stopped('dske'),
      stopped('la-dske'),
      plain('cnw'),
      plain('rake'),
    ];
    const systems = variants.map((variant) => systemOf(trial, variant));
    const runs = await runEach(trial, systems, trial.notes);
    const fOf = new Map(runs.map(({ name, output }) => [name, scoresOf(trial, output).f]));
    const loss = (name: string) => (fOf.get(name) ?? NaN) - (fOf.get(name.replace('la-', '')) ?? NaN);
    const heading = { id: 'scores', title: 'With and without a tagger', notes: scoringNotes(trial) };
    const scores = tabulate<(typeof runs)[number]>(heading, runs, [
      ['Method', 'text', ({ name }) => name],
      ...scoreFields(trial),
      [`F@${depth} against DSKE`, 'change', ({ name }) => (name.startsWith('la-') ? loss(name) : null)],
      ...unratedFields(trial),
    ]);
    return { tables: [scores, await indexTable(trial)], plots: [] };
  },
});

async function indexTable(trial: Trial): Promise<Table> {
  const { corpus, contrasts } = trial;
  const { isContent, kinds, displays } = corpus.words;
  const stopCounts = displays.map((_, word) =>
    kinds[word] === Kind.word && !isContent[word] ? countOf(corpus, word) : -Infinity,
  );
  const rows = [
    ...top(stopCounts, EXAMPLE_WORDS).map((word) => ({ word: displays[word], kind: 'stop word' })),
    ...commonestGold(trial)
      .slice(0, EXAMPLE_WORDS)
      .map((word) => ({ word, kind: 'gold' })),
  ];
  // Added words are listed with their index, wherever they rank.
  const options = stopWordOptions.parse({ stopShare: 0, addStopWords: rows.map(({ word }) => word) });
  const fields: Field<(typeof rows)[number]>[] = [];
  for (const count of range(1, contrasts.length + 1)) {
    const listed = await statisticalStopWords(trial, contrasts.slice(0, count), options);
    const indexes = new Map(listed.map(({ word, index }) => [fold(word), index]));
    fields.push([`${count + 1} corpora`, 'number', ({ word }) => indexes.get(fold(word))]);
  }
  const notes = [
    'The corpus comes first, and then each contrast. A higher index marks a stop word.',
    'A dash is an infinite index: the word ranks alike in every corpus.',
  ];
  return tabulate({ id: 'stop-word-index', title: 'The global stop-word index', notes }, rows, [
    ['Word', 'terms', ({ word }) => word],
    ['Kind', 'text', ({ kind }) => kind],
    ...fields,
  ]);
}
