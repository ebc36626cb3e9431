import { rollup, sum } from 'd3-array';
import { MOST_SHOWINGS } from '../best-worst/score-terms';
import type { StudyAnswers } from '../fold';
import { kindOf, screenAt, screenCount } from '../kinds';
import type { Assignment, Study } from '../study';
import type { GoldChoices } from './events';

export interface Standing {
  /** Who still owes answers, and how many. */
  awaited: { name: string; count: number }[];
  /** The ids of the items in doubt that nobody has adjudicated. Each is in one of these. */
  doubts: {
    /** With an answer on its way. */
    pending: string[];
    /** A next round can ask about these. */
    askable: string[];
    /** Nobody is left to ask, so only an adjudicator or a new annotator can settle these. */
    stranded: string[];
  };
  step: 'collect' | 'round' | 'adjudicate' | 'finished';
}

type Choices = Pick<GoldChoices, 'treatments' | 'adjudications' | 'labellings' | 'finishedAt'>;

export const excludedIn = ({ annotators }: Study, { treatments }: Pick<Choices, 'treatments'>): string[] =>
  annotators.map(({ id }) => id).filter((id) => treatments.get(id) === 'excluded');

export const answersOwed = (study: Study, answers: StudyAnswers, { id, itemIds }: Assignment): number =>
  screenCount(study, itemIds) - (answers.get(id)?.size ?? 0);

/** The assignments from which answers are still expected, which those of an excluded annotator are not. */
export function openAssignments(
  study: Study,
  answers: StudyAnswers,
  choices: Pick<Choices, 'treatments'>,
): Assignment[] {
  const excluded = excludedIn(study, choices);
  return study.assignments.filter(
    (each) => !excluded.includes(each.annotatorId) && answersOwed(study, answers, each) > 0,
  );
}

/** Where a study stands. `inDoubt` are places among its items. Each step leads on, so every study can be finished. */
export function standingOf(
  study: Study,
  answers: StudyAnswers,
  inDoubt: readonly number[],
  choices: Choices,
): Standing {
  const open = openAssignments(study, answers, choices);
  const awaited = study.annotators
    .map(({ id, name }) => ({
      name,
      count: sum(open, (each) => (each.annotatorId === id ? answersOwed(study, answers, each) : 0)),
    }))
    .filter(({ count }) => count > 0);
  const unanswered = new Set<string>();
  for (const { id, itemIds } of open) {
    for (let place = 0; place < screenCount(study, itemIds); place++) {
      if (!answers.get(id)?.has(place)) for (const itemId of screenAt(study, itemIds, place)) unanswered.add(itemId);
    }
  }

  const canAsk = askability(study, excludedIn(study, choices));
  const doubts: Standing['doubts'] = { pending: [], askable: [], stranded: [] };
  for (const { id } of inDoubt.map((place) => study.items[place])) {
    if (choices.adjudications.has(id) || choices.labellings.has(id)) continue;
    if (unanswered.has(id)) doubts.pending.push(id);
    else if (canAsk(id)) doubts.askable.push(id);
    else if (kindOf(study).hasVerdicts) doubts.stranded.push(id);
  }

  function nextStep(): Standing['step'] {
    if (choices.finishedAt === study.assignments.length) return 'finished';
    if (awaited.length > 0) return 'collect';
    if (doubts.askable.length > 0) return 'round';
    return doubts.stranded.length > 0 ? 'adjudicate' : 'finished';
  }
  return { awaited, doubts, step: nextStep() };
}

/** Nobody is asked twice about an item, except in new company: then there is a limit, which "don't know" uses up too. */
function askability(study: Study, excluded: string[]): (itemId: string) => boolean {
  const isAlone = kindOf(study).perScreen === 1;
  const willing = study.annotators.length - excluded.length;
  const asked = rollup(
    study.assignments
      .filter(({ annotatorId }) => !excluded.includes(annotatorId))
      .flatMap(({ itemIds }) => (isAlone ? [...new Set(itemIds)] : itemIds)),
    ({ length }) => length,
    (id) => id,
  );
  return (id) => willing > 0 && (asked.get(id) ?? 0) < (isAlone ? willing : MOST_SHOWINGS);
}
