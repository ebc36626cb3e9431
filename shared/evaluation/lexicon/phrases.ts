/** Section 4.2.1 of the 2021 DSKE paper, with its tables 9 to 11. */
import { UserError } from '../../user-error';
import { runEach } from '../analysis';
import { tabulate, type Field } from '../../report/report';
import { joined } from './fields';
import { lexiconAnalysis, listOf, rankBy, scoresOf, unratedIn } from './trial';
import { variantsOf } from './variants';

const SIZES = { bigrams: 2, trigrams: 3 };
const lengthOf = (key: string) => key.split(' ').length;

export const phrasePrecision = lexiconAnalysis({
  id: 'phrases',
  label: 'Bigrams and trigrams',
  description: 'Gives the precision of the phrases of two and three words that each method finds.',
  async run(trial) {
    const { gold, rated, matcher, comparison } = trial;
    if (!rated && ![...gold.keys()].some((key) => lengthOf(key) > 1)) {
      throw new UserError('The gold set has no phrase that occurs in the corpus, so phrases cannot be scored.');
    }
    const systems = variantsOf(trial).map(({ name, method, options }) => ({
      name,
      // DSKE's phrases are few and have no order, while the default ranks every phrase there is.
      depth: method === 'default' ? comparison.depth : Infinity,
      run: () => rankBy(trial, method, options),
    }));
    const rows = (await runEach(trial, systems, trial.notes)).flatMap(({ name, depth, output }) =>
      Object.entries(SIZES).map(([size, length]) => {
        const phrases = listOf(trial, output, depth, (key) => lengthOf(key) === length);
        return {
          name,
          size,
          phrases,
          correct: scoresOf(trial, phrases, phrases.length).correct,
          unrated: unratedIn(trial, phrases),
        };
      }),
    );
    type Row = (typeof rows)[number];
    const notes = [
      matcher.note,
      `The default lists its first ${comparison.depth} of each size, and DSKE all that it finds. Precision divides by those listed${rated ? ' and rated' : ''}.`,
      "DSKE's phrases join its best words, and its trigrams have a stop word in the middle.",
    ];
    const unratedField: Field<Row> = ['Unrated', 'count', ({ unrated }) => unrated.length];
    const table = tabulate<Row>({ id: 'phrases', title: 'Precision of phrases', notes }, rows, [
      ['Method', 'text', ({ name }) => name],
      ['Size', 'text', ({ size }) => size],
      ['Listed', 'count', ({ phrases }) => phrases.length],
      ['Correct', 'count', ({ correct }) => correct],
      ...(rated ? [unratedField] : []),
      ['Precision', 'score', ({ correct, phrases, unrated }) => correct / (phrases.length - unrated.length)],
      ['First five', 'terms', ({ phrases }) => joined(phrases.slice(0, 5))],
    ]);
    const unrated = new Set(rows.flatMap((row) => row.unrated.map(({ term }) => term)));
    return { tables: [table], plots: [], unrated: rated && [...unrated] };
  },
});
