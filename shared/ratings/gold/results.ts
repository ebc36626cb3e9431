/** What the answers of a best-worst or a category study come to. It is to those what a gold set is to the scale. */
import { rollup } from 'd3-array';
import { treatmentsOf } from '../analysis/aggregate';
import type { Flag } from '../analysis/careless-annotators';
import { scoreTerms } from '../best-worst/score-terms';
import { codeItems } from '../categories/code-items';
import type { ChoiceTable } from '../choice-table';
import type { LabelRule } from '../kinds';
import { MADE_WITH, type GoldSet } from './gold-set';

export interface ResultOptions {
  /** Annotators to leave out, and those whose best and worst to swap, by name. */
  exclude?: string[];
  reverse?: string[];
  labelRule?: LabelRule;
}

export const CONCERNS: Record<Flag, string> = {
  constant: 'nearly always picked the same position as best',
  random: 'agrees with the others little more than chance would',
  reversed: 'picked as best what the others found worst, and may have swapped the two',
};

export function analyseChoices(table: ChoiceTable, options: ResultOptions = {}) {
  const { question, choices } = table;
  const treatments = treatmentsOf(table, options);
  const counted = choices
    .filter(({ annotator }) => treatments[annotator] !== 'excluded')
    .map((choice) =>
      treatments[choice.annotator] === 'reversed' ? { ...choice, chosen: choice.chosen.toReversed() } : choice,
    );
  const found =
    question.kind === 'best-worst'
      ? scoreTerms(table, counted)
      : codeItems(table, counted, question, options.labelRule ?? 'majority');
  const given = rollup(
    choices,
    ({ length }) => length,
    ({ annotator }) => annotator,
  );
  const annotators = table.annotators.map((name, place) => ({
    name,
    treatment: treatments[place],
    answers: given.get(place) ?? 0,
    ...found.conduct[place],
  }));
  return { ...found, table, answers: counted.length, annotators };
}

export type ChoiceAnalysis = ReturnType<typeof analyseChoices>;
export type Results = ChoiceAnalysis & Pick<GoldSet, 'name' | 'origin' | 'madeWith' | 'version' | 'protocol'>;
export type ResultsOf<Kind extends Results['kind']> = Extract<Results, { kind: Kind }>;

export const resultsOf = (analysis: ChoiceAnalysis, name: string, origin: string): Results => ({
  ...analysis,
  name,
  origin,
  madeWith: MADE_WITH,
});

export const choiceAnalysis = {
  name: 'analyseChoices',
  run: ({ table, ...options }: ResultOptions & { table: ChoiceTable }) => analyseChoices(table, options),
};
