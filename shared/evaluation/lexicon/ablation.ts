/** Sections 4.4.2 and 4.4.3 of the 2021 DSKE paper: what a method loses when one of its parts is changed. */
import { MEASURES } from '../../lexicon/dske/rank';
import { SIGNAL_GROUP_IDS } from '../../lexicon/ranker/signal-groups';
import { runEach, type System } from '../analysis';
import { tabulate, type Findings, type Table } from '../../report/report';
import { scoreFields, scoringNotes, unratedFields } from './fields';
import { lexiconAnalysis, scoresOf, type ListedTerm, type Trial } from './trial';
import { CONVERGED_NOTE, systemOf, variantsOf } from './variants';

type Setting = System<ListedTerm[]> & { setting: string };

export const ablation = lexiconAnalysis({
  id: 'ablation',
  label: 'Ablation',
  description:
    "Leaves out DSKE's similarity, proximity and relevance in turn, and each group of the default's signals.",
  run(trial) {
    const settings = variantsOf(trial).flatMap((variant): Setting[] => {
      const parts: (readonly [string, object])[] =
        variant.method === 'default'
          ? SIGNAL_GROUP_IDS.map((group) => [group, { without: [group] }])
          : MEASURES.map((measure) => [measure, { measures: MEASURES.filter((other) => other !== measure) }]);
      return [
        { ...systemOf(trial, variant), setting: 'whole' },
        ...parts.map(([part, options]) => ({ ...systemOf(trial, variant, options), setting: `without ${part}` })),
      ];
    });
    const note =
      "The default's weights are not fitted again. Without general vectors it uses its weights for a language that has none.";
    return changes(trial, settings, { id: 'ablation', title: 'Each part left out', notes: [note] });
  },
});

export const vectorComparison = lexiconAnalysis({
  id: 'vectors',
  label: 'Trained and pre-trained vectors',
  description: 'Ranks with vectors trained on the corpus, and then with general ones.',
  run(trial) {
    const settings = variantsOf(trial).flatMap((variant): Setting[] => {
      const [trained, pretrained] =
        variant.method === 'default'
          ? [{ without: ['general-vectors'] }, { without: ['corpus-vectors'] }]
          : [{ embeddings: 'trained' }, { embeddings: 'pre-trained' }];
      return [
        { ...systemOf(trial, variant, trained), setting: 'trained' },
        { ...systemOf(trial, variant, pretrained), setting: 'pre-trained' },
      ];
    });
    const note = `The pre-trained vectors are ${trial.vectors?.file ? 'your own' : 'the bundled English ones'}. The default normally uses both kinds.`;
    return changes(trial, settings, { id: 'vectors', title: 'Trained against pre-trained vectors', notes: [note] });
  },
});

/** Each setting's scores, and how far its F is from that of its method's first setting. */
async function changes(
  trial: Trial,
  settings: Setting[],
  { id, title, notes }: Pick<Table, 'id' | 'title' | 'notes'>,
): Promise<Omit<Findings, 'notes'>> {
  const runs = await runEach(trial, settings, trial.notes);
  const rows = runs.map((run) => {
    const first = runs.find(({ name }) => name === run.name) ?? run;
    return {
      ...run,
      change: run === first ? undefined : scoresOf(trial, run.output).f - scoresOf(trial, first.output).f,
    };
  });
  const measure = `Change in F@${trial.comparison.depth}`;
  const table = tabulate<(typeof rows)[number]>(
    { id, title, notes: [...scoringNotes(trial), ...notes, CONVERGED_NOTE] },
    rows,
    [
      ['Method', 'text', ({ name }) => name],
      ['Setting', 'text', ({ setting }) => setting],
      ...scoreFields(trial),
      [measure, 'change', ({ change }) => change],
      ...unratedFields(trial),
    ],
  );
  const bars = rows.flatMap(({ name, setting, change }) =>
    change === undefined ? [] : [{ label: `${name}, ${setting}`, value: change }],
  );
  return { tables: [table], plots: [{ id, title, kind: 'bars', xLabel: measure, yLabel: '', bars }] };
}
