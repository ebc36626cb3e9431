/** Section 4.4.4 of the 2021 DSKE paper, with its table 15. */
import { range } from 'd3-array';
import { runEach } from '../analysis';
import { tabulate, type Field } from '../../report/report';
import { scoreFields, scoringNotes, unratedFields, type Listing } from './fields';
import { lexiconAnalysis } from './trial';
import { CONVERGED_NOTE, systemOf, variantsOf } from './variants';

/** The length of the paper's lists. */
const SHOWN = 30;

export const withoutSeeds = lexiconAnalysis({
  id: 'no-seeds',
  label: 'DSKE without seeds',
  description: 'Starts every word alike, and counts how much of each seeded list remains.',
  async run(trial) {
    const { depth } = trial.comparison;
    const unseeded = { name: 'dske without seeds', method: 'dske', options: { measures: [] } };
    const systems = [unseeded, ...variantsOf(trial)].map((each) => systemOf(trial, each, {}, Math.max(depth, SHOWN)));
    const runs = await runEach(trial, systems, trial.notes);
    const shared = (k: number): Field<Listing> => {
      const keys = new Set(
        runs
          .at(0)
          ?.output.slice(0, k)
          .map(({ key }) => key),
      );
      return [`Shared of ${k}`, 'count', ({ output }) => output.slice(0, k).filter(({ key }) => keys.has(key)).length];
    };
    const notes = [...scoringNotes(trial), 'Shared terms are also in the list without seeds.', CONVERGED_NOTE];
    return {
      tables: [
        tabulate<(typeof runs)[number]>({ id: 'overlap', title: 'With and without seeds', notes }, runs, [
          ['Method', 'text', ({ name }) => name],
          ...scoreFields(trial),
          ...[...new Set([SHOWN, depth])].map(shared),
          ...unratedFields(trial),
        ]),
        tabulate({ id: 'lists', title: `The first ${SHOWN} terms`, notes: [] }, range(SHOWN), [
          ['Rank', 'count', (i) => i + 1],
          ...runs.map(({ name, output }): Field<number> => [name, 'terms', (i) => output.at(i)?.term]),
        ]),
      ],
      plots: [],
    };
  },
});
