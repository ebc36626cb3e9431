import { groups, mean, range, rollup, shuffler, sort } from 'd3-array';
import type { Random } from '../random';
import { FIRST_ROUND_RATINGS } from './analysis/next-round';
import { balancedTuples, FIRST_SHOWINGS, teachingTuples, type Estimate } from './best-worst/tuples';
import { kindOf, screenAt, screenCount } from './kinds';
import { lastRound, type Annotator, type Assignment, type Study, type StudyItem } from './study';

/** Items that go to the same annotators, how many more are wanted for them, and who may be asked. */
interface Lot {
  items: StudyItem[];
  wanted: number;
  eligible: Annotator[];
}

const shuffled = <Value>(values: readonly Value[], random: Random) => shuffler(random)([...values]);

/** A document's keyphrases stay together, so that nobody has to read it more than once. */
const byDocument = (items: readonly StudyItem[]) =>
  groups(items, ({ id, keyphrase }) => keyphrase?.documentId ?? id).map(([, together]) => together);

const inTuples = (study: Pick<Study, 'question'>) => kindOf(study).perScreen > 1;
const itemsAt = ({ items }: Study, tuples: number[][]) => tuples.map((tuple) => tuple.map((place) => items[place]));

/** How many annotators get each item or tuple. A term is in many tuples, so in rounds each of those goes to one. */
export function firstRoundRatings(study: Pick<Study, 'overlap' | 'annotators' | 'question'>): number {
  const { overlap, annotators } = study;
  if (overlap.kind === 'all') return annotators.length;
  if (overlap.kind === 'rounds' && inTuples(study)) return 1;
  return Math.min(annotators.length, overlap.kind === 'balanced' ? overlap.ratings : FIRST_ROUND_RATINGS);
}

export function firstRound(study: Study, random: Random): Assignment[] {
  const wanted = firstRoundRatings(study);
  const sets = inTuples(study) ? itemsAt(study, balancedTuples(study.items.length, random)) : byDocument(study.items);
  const lots = sets.map((items) => ({ items, wanted, eligible: study.annotators }));
  return deal(study, lots, 1, random);
}

/**
 * One more annotator for each item, among those who have not been given it and are not `excluded`.
 * `unassigned` are the items for which there is nobody left.
 */
export function nextRound(study: Study, itemIds: readonly string[], excluded: readonly string[], random: Random) {
  const wanted = new Set(itemIds);
  const willing = study.annotators
    .filter(({ id }) => !excluded.includes(id))
    .map((annotator) => ({ annotator, given: new Set(assignmentsOf(study, annotator).flatMap((own) => own.itemIds)) }));
  const lots = study.items
    .filter(({ id }) => wanted.has(id))
    .map((item) => ({
      items: [item],
      wanted: 1,
      eligible: willing.filter(({ given }) => !given.has(item.id)).map(({ annotator }) => annotator),
    }));
  return {
    assignments: deal(study, lots, lastRound(study) + 1, random),
    unassigned: lots.filter(({ eligible }) => eligible.length === 0).flatMap(({ items }) => items),
  };
}

/** New tuples for these items, chosen by the `estimates` of all, and shared among those who are not `excluded`. */
export function nextTuples(
  study: Study,
  itemIds: readonly string[],
  excluded: readonly string[],
  estimates: Estimate[],
  random: Random,
) {
  const wanted = new Set(itemIds);
  const places = study.items.flatMap(({ id }, place) => (wanted.has(id) ? [place] : []));
  const eligible = study.annotators.filter(({ id }) => !excluded.includes(id));
  const lots = itemsAt(study, teachingTuples(estimates, places, random)).map((items) => ({
    items,
    wanted: 1,
    eligible,
  }));
  return { assignments: deal(study, lots, lastRound(study) + 1, random), unassigned: [] };
}

/** What someone who joins late gets: as many terms as the others, the least covered first. In rounds, they wait for the next. */
export function lateAssignments(study: Study, annotator: Annotator, random: Random): Assignment[] {
  if (study.overlap.kind === 'rounds') return [];
  if (inTuples(study)) {
    const showings = Math.ceil((FIRST_SHOWINGS * firstRoundRatings(study)) / study.annotators.length);
    const tuples = itemsAt(study, balancedTuples(study.items.length, random, showings));
    return [assign(study, annotator, tuples.flat(), lastRound(study), random)];
  }
  const covered = rollup(
    study.assignments.flatMap(({ itemIds }) => [...new Set(itemIds)]),
    (times) => times.length,
    (id) => id,
  );
  const lots = sort(shuffled(byDocument(study.items), random), (items) => mean(items, ({ id }) => covered.get(id)));
  const share = Math.ceil((lots.length * firstRoundRatings(study)) / study.annotators.length);
  return [assign(study, annotator, lots.slice(0, share).flat(), lastRound(study), random)];
}

export function assignmentsOf({ assignments }: Study, annotator: Annotator): Assignment[] {
  return assignments.filter(({ annotatorId }) => annotatorId === annotator.id);
}

/** Each lot goes to those with the least to do. Chance breaks ties, so that every pair of annotators shares terms. */
function deal(study: Study, lots: Lot[], round: number, random: Random): Assignment[] {
  const hands = new Map(study.annotators.map((annotator): [Annotator, StudyItem[]] => [annotator, []]));
  // Lots with the fewest takers go first, and then the largest, which leaves the others to even out the load.
  const ordered = shuffled(lots, random).sort(
    (a, b) => a.eligible.length - b.eligible.length || b.items.length - a.items.length,
  );
  for (const { items, wanted, eligible } of ordered) {
    const takers = sort(shuffled(eligible, random), (annotator) => hands.get(annotator)?.length);
    for (const annotator of takers.slice(0, wanted)) hands.get(annotator)?.push(...items);
  }
  return [...hands]
    .filter(([, items]) => items.length > 0)
    .map(([annotator, items]) => assign(study, annotator, items, round, random));
}

function assign(study: Study, annotator: Annotator, items: StudyItem[], round: number, random: Random): Assignment {
  const shown = inTuples(study) ? shuffledTuples(study, items, random) : withControls(study, annotator, items, random);
  return { id: crypto.randomUUID(), annotatorId: annotator.id, round, itemIds: shown.map(({ id }) => id) };
}

/** Within each tuple too, so that no term gains from its position. */
function shuffledTuples(study: Study, items: StudyItem[], random: Random): StudyItem[] {
  const order = shuffled(range(screenCount(study, items)), random);
  return order.flatMap((place) => shuffled(screenAt(study, items, place), random));
}

/** Practice and checks come only in an annotator's first assignment: a check met twice would give itself away. */
function withControls(study: Study, annotator: Annotator, items: StudyItem[], random: Random): StudyItem[] {
  const { practice = [], checks = [] } = assignmentsOf(study, annotator).length === 0 ? study : {};
  const order = shuffled(byDocument(shuffled([...items, ...checks], random)), random).flat();
  const places = order.map((item, place) => ({ item, place }));

  // A repeat is drawn from the first half and returns at least a quarter of the way later, when it is hard to recall.
  const early = places.slice(0, Math.ceil(order.length / 2)).filter(({ item }) => !('expected' in item));
  const repeats = shuffled(early, random)
    .slice(0, Math.round(items.length * study.repeatShare))
    .map(({ item, place }) => {
      const earliest = place + order.length / 4;
      return { item, place: earliest + random() * (order.length - earliest) };
    });
  const shown = sort([...places, ...repeats], ({ place }) => place).map(({ item }) => item);
  return [...practice, ...shown];
}
