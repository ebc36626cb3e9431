/** Section 4.4.5 of the 2021 DSKE paper. It does not say which words it tested, so both readings are given. */
import { mean } from 'd3-array';
import { runEach } from '../analysis';
import { tabulate } from '../../report/report';
import { welchTest } from '../significance';
import { lexiconAnalysis } from './trial';
import { systemOf, variantsOf } from './variants';

export const keywordTest = lexiconAnalysis({
  id: 't-test',
  label: 'Keywords against other words',
  description: "Tests whether gold terms' scores differ from those of the other terms.",
  async run(trial) {
    const { gold, rated, matcher, comparison } = trial;
    // DSKE's phrases have no scores of their own.
    const systems = variantsOf(trial).map((variant) =>
      systemOf(trial, variant, variant.method === 'default' ? {} : { lexiconSize: 0 }, Infinity),
    );
    const rows = (await runEach(trial, systems, trial.notes)).flatMap(({ name, output }) =>
      [
        { among: `first ${comparison.depth}`, terms: output.slice(0, comparison.depth) },
        { among: 'all ranked', terms: output },
      ].map(({ among, terms }) => {
        const judged = terms.filter(({ key }) => rated?.has(key) ?? true);
        const [keywords, others] = [true, false].map((isGold) =>
          judged.filter(({ key }) => gold.has(key) === isGold).map(({ score }) => score),
        );
        return { name, among, keywords, others, ...welchTest(keywords, others) };
      }),
    );
    const notes = [
      matcher.note,
      "Welch's two-sided t-test of the ranking scores, whose scale is each method's own. It needs two terms on each side.",
      ...(rated ? ['Unrated terms are on neither side.'] : []),
    ];
    const table = tabulate({ id: 't-test', title: 'Scores of gold terms against those of the others', notes }, rows, [
      ['Method', 'text', ({ name }) => name],
      ['Among', 'text', ({ among }) => among],
      ['Gold', 'count', ({ keywords }) => keywords.length],
      ['Others', 'count', ({ others }) => others.length],
      ['Gold mean', 'number', ({ keywords }) => mean(keywords)],
      ["Others' mean", 'number', ({ others }) => mean(others)],
      ['t', 'number', ({ t }) => t],
      ['df', 'number', ({ degrees }) => degrees],
      ['p', 'p', ({ p }) => p],
    ]);
    return { tables: [table], plots: [] };
  },
});
