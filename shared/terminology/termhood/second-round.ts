/** What the first round made of a run's words, its rivals and its like, so that a rare term gains from the common ones. */
import { row, rowLength } from '../../arrays/rows';
import { top } from '../../arrays/top';
import { logistic } from '../../neural/logistic';
import { goesOn, isContentAt } from '../../terms/spans';
import { byRun, byUses, byWords, firstWord, lastWord, type Column, type Judged } from './columns';
import type { Described } from './features';
import { directionOf, type Reading } from './reading';
import { markColumns, marksOf } from './tagger';
import { DOMAIN_WORDS, likeness, nearness } from './word-signs';

/** Keeps the logarithm of a small chance, or sum of chances, within bounds. */
const FLOOR = { word: 0.01, phrases: 0.1 };
const RIDGE = 20;
const STEPS = 5;

export function secondColumns(described: Described, logOdds: Float64Array): Column[] {
  const { corpus, runs, space, reading } = described;
  const chances = logOdds.map(logistic);
  const alone = new Float64Array(corpus.words.keys.length);
  chances.forEach((chance, run) => {
    if (rowLength(runs.words, run) === 1) alone[firstWord(runs, run)] = chance;
  });
  const sure = alone.map((chance) => chance ** 2);
  const beside = (token: number, joint: number) =>
    goesOn(corpus, joint) && isContentAt(corpus, token) ? alone[corpus.tokens.words[token]] : 0;
  const ofWords = [alone.map((chance) => Math.log(chance + FLOOR.word)), likeness(space, sure)];
  if (reading) ofWords.push(likeness(reading.space, sure), nearness(reading.space, top(alone, DOMAIN_WORDS)));
  return [
    ...ofWords.flatMap((column) => byWords(described, column)),
    byUses(described, (first) => beside(first - 1, first)),
    byUses(described, (_, next) => beside(next, next)),
    ...familyColumns(described, chances),
    ...rivalColumns(described, chances),
    ...(reading ? selfTaughtColumns(described, reading, chances) : []),
  ];
}

/** How many terms begin, and how many end, with each run's first and last word. */
function familyColumns(judged: Judged, chances: Float64Array): Column[] {
  const { corpus, runs } = judged;
  const ofPhrase = (run: number) => (rowLength(runs.words, run) > 1 ? chances[run] : 0);
  const ends = [firstWord, lastWord];
  return ends.flatMap((end) => {
    const sums = new Float64Array(corpus.words.keys.length);
    for (let run = 0; run < chances.length; run++) sums[end(runs, run)] += ofPhrase(run);
    return [
      ...ends.map((own) => byRun(judged, (run) => Math.log(FLOOR.phrases + sums[own(runs, run)]))),
      byRun(judged, (run) => Math.log(FLOOR.phrases + sums[end(runs, run)] - ofPhrase(run))),
    ];
  });
}

/** The chance of the likeliest phrase that each run's start or end would cut. */
function rivalColumns(judged: Judged, chances: Float64Array): Column[] {
  const { corpus, runs } = judged;
  const cuts = new Float32Array(corpus.tokens.words.length + 1);
  chances.forEach((chance, run) => {
    const length = rowLength(runs.words, run);
    if (length === 1 || chance < FLOOR.word) return;
    for (const first of row(runs.places, run))
      for (let token = first + 1; token < first + length; token++) cuts[token] = Math.max(cuts[token], chance);
  });
  return [
    byUses(judged, (first) => cuts[first]),
    byUses(judged, (_, next) => cuts[next]),
    byUses(judged, (first, next) => Math.max(cuts[first], cuts[next])),
  ];
}

/** The tagger is trained again on this corpus, with the first round's terms as the right answers. */
function selfTaughtColumns(judged: Judged, reading: Reading, chances: Float64Array): Column[] {
  const directions = marksOf(judged, chances).map((marks) =>
    directionOf([{ corpus: judged.corpus, reading, label: (token) => marks[token] }], RIDGE, STEPS),
  );
  return markColumns(judged, reading, directions);
}
