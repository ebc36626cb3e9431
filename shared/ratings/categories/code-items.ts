import { maxIndex, mean, range, sum } from 'd3-array';
import { Interner } from '../../arrays/interner';
import type { Stamp } from '../../stamp';
import { MOST_RATINGS } from '../analysis/next-round';
import { flagShortfalls } from '../analysis/shortfall';
import type { ExplainedStatistic } from '../analysis/statistic';
import type { Choice, ChoiceTable } from '../choice-table';
import type { LabelRule } from '../kinds';
import type { CategoryQuestion } from '../sheet';
import { dawidSkene } from './dawid-skene';
import { countVotes, nominalAlpha, type Vote } from './nominal';

/** Stands for the answer that no category fits. */
export const NO_CATEGORY = '(none)';
/** An item is settled once its label leads by this many votes. */
const LEAD = 2;

/** A list of categories is empty where none fits, and `null` where there is no answer, or the votes tie. */
export interface CodedItem {
  term: string;
  place: number;
  answers: number;
  /** For each category, and last for none. */
  votes: number[];
  majority: string[] | null;
  dawidSkene: string[] | null;
  /** How sure Dawid–Skene is of its whole list. */
  probability: number | null;
  /** What the rule gives, or else the adjudicator. */
  categories: string[] | null;
  adjudication?: Omit<Stamp, 'id'> & { reason: string };
}

/** One choice among classes: which category, or with several allowed, whether this one. Class 0 is none. */
interface Decision {
  classes: (string | undefined)[];
  labelOf: (chosen: number[]) => number;
}

function decisionsOf({ categories, several }: CategoryQuestion): Decision[] {
  if (!several) return [{ classes: [undefined, ...categories], labelOf: (chosen) => (chosen.at(0) ?? -1) + 1 }];
  return categories.map((name, place) => ({
    classes: [undefined, name],
    labelOf: (chosen) => Number(chosen.includes(place)),
  }));
}

function byItem({ terms }: ChoiceTable, choices: readonly Choice[]): Choice[][] {
  const items = terms.map((): Choice[] => []);
  for (const choice of choices) items[choice.shown[0]].push(choice);
  return items;
}

const votesOf = (items: Choice[][], labelOf: Decision['labelOf']): Vote[][] =>
  items.map((own) => own.map(({ annotator, chosen }) => ({ annotator, label: labelOf(chosen) })));

/** The votes with each distinct set of categories as a class. */
function votesForSets(items: Choice[][]) {
  const sets = new Interner();
  const votes = votesOf(items, (chosen) => sets.id(chosen.toSorted((a, b) => a - b).join()));
  return { votes, classes: sets.strings.length };
}

/** `counted` are the table's choices without those of excluded annotators. */
export function codeItems(table: ChoiceTable, counted: readonly Choice[], question: CategoryQuestion, rule: LabelRule) {
  const items = byItem(table, counted);
  const none = question.categories.length;
  const withNone = ({ chosen }: Choice) => (chosen.length > 0 ? chosen : [none]);
  const decided = decisionsOf(question).map(({ classes, labelOf }) => {
    const votes = votesOf(items, labelOf);
    const counts = votes.map((own) => countVotes(own, classes.length));
    return { classes, counts, beliefs: dawidSkene(votes, classes.length, table.annotators.length) };
  });
  const leads = items.map((_, place) =>
    Math.min(
      ...decided.map(({ counts }) => {
        const [first, second] = counts[place].toSorted((a, b) => b - a);
        return first - second;
      }),
    ),
  );
  const terms = items.map((own, place): CodedItem => {
    const likeliest = (by: 'counts' | 'beliefs') =>
      decided.flatMap((each) => each.classes[maxIndex(each[by][place])] ?? []);
    const majority = leads[place] > 0 ? likeliest('counts') : null;
    const modelled = own.length > 0 ? likeliest('beliefs') : null;
    return {
      term: table.terms[place],
      place,
      answers: own.length,
      votes: range(none + 1).map((category) => own.filter((choice) => withNone(choice).includes(category)).length),
      majority,
      dawidSkene: modelled,
      probability: modelled && decided.reduce((all, { beliefs }) => all * Math.max(...beliefs[place]), 1),
      categories: rule === 'majority' ? majority : modelled,
    };
  });
  const sets = votesForSets(items);
  const statistics: Record<string, ExplainedStatistic> = {
    alphaNominal: {
      ...nominalAlpha(sets.votes, sets.classes),
      label: "Krippendorff's alpha (nominal)",
      meaning: 'How often annotators give the very same answer: 1 is always, 0 is chance, and 0.67 is a usual minimum.',
    },
  };
  return {
    kind: 'categories' as const,
    rule,
    terms,
    inDoubt: range(items.length).filter(
      (place) => leads[place] === 0 || (leads[place] < LEAD && items[place].length < MOST_RATINGS),
    ),
    statistics,
    /** The categories, and last none. The next two are in this order. */
    labels: [...question.categories, NO_CATEGORY],
    alphas: range(none + 1).map((category) => {
      const labelOf = (chosen: number[]) => Number(category === none ? chosen.length === 0 : chosen.includes(category));
      return nominalAlpha(votesOf(items, labelOf), 2, false).value;
    }),
    confusion: confusionOf(
      items.map((own) => own.map(withNone)),
      none + 1,
    ),
    conduct: conductOf(table),
  };
}

/**
 * For each two categories, how many pairs of annotators gave an item one each; on the diagonal, both the same. A
 * category that only one of the two added to those that they share counts against none, which is the last.
 */
function confusionOf(items: number[][][], size: number): number[][] {
  const cells = range(size).map(() => new Array<number>(size).fill(0));
  for (const answers of items) {
    answers.forEach((first, i) => {
      for (const second of answers.slice(0, i)) {
        for (const shared of first) if (second.includes(shared)) cells[shared][shared]++;
        const apart = [first.filter((each) => !second.includes(each)), second.filter((each) => !first.includes(each))];
        if (apart.every(({ length }) => length === 0)) continue;
        const [rows, columns] = apart.map((own) => (own.length > 0 ? own : [size - 1]));
        for (const row of rows) {
          for (const column of columns) {
            cells[row][column]++;
            cells[column][row]++;
          }
        }
      }
    });
  }
  return cells;
}

/** An answer's mark is the share of the item's other annotators who gave the same one. */
function conductOf(table: ChoiceTable) {
  const { votes, classes } = votesForSets(byItem(table, table.choices));
  const marks = table.annotators.map((): number[] => []);
  for (const own of votes) {
    for (const vote of own) {
      const mark = mean(own, (other) => (other === vote ? undefined : Number(other.label === vote.label)));
      if (mark !== undefined) marks[vote.annotator].push(mark);
    }
  }
  const chance = sum(countVotes(votes.flat(), classes), (count) => (count / table.choices.length) ** 2);
  return flagShortfalls(marks, chance).map(({ agreement, flag }) => ({ agreement, flag: flag && ('random' as const) }));
}
