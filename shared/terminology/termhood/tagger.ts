/**
 * Tags each token from its vector in context, after Lang et al. (2021): with its word class, and with how likely it is
 * to be inside a term, to open one and to close one. The directions are learned in English, and serve any language that
 * the model knows.
 */
import { rowLength } from '../../arrays/rows';
import type { Corpus } from '../../corpus/corpus';
import { DIMENSIONS } from '../../encoder/model';
import { goesOn, isContentAt } from '../../terms/spans';
import { Tag } from '../../text/tags';
import { dotProduct } from '../../vectors/vector-table';
import { byUses, sumOver, type Column, type Judged } from './columns';
import type { Reading } from './reading';

export const WORD_CLASSES = [Tag.noun, Tag.adjective, Tag.verb, Tag.adverb];
/** Turns least-squares estimates of the classes into chances. */
const SHARPNESS = 8;
const CLEARLY = 1.1;
/** A run that is less likely than this marks no token. */
const LEAST_MARK = 0.02;

type OfToken = (token: number) => number;

/** Each direction ends with its intercept. */
export interface Tagger {
  /** One for each of `WORD_CLASSES`. */
  classes: number[][];
  /** Inside, opening and closing. */
  marks: number[][];
}

/** The chance of each of `WORD_CLASSES`. */
export function classesRead(corpus: Corpus, { table, rows }: Reading, { classes }: Tagger): OfToken[] {
  const odds = classes.map((direction) =>
    table.dot(direction.slice(0, DIMENSIONS)).map((product) => Math.exp(SHARPNESS * (product + direction[DIMENSIONS]))),
  );
  const totals = odds[0].map((_, i) => odds.reduce((sum, own) => sum + own[i], 0));
  return odds.map((own) => (token) => (isContentAt(corpus, token) ? own[rows[token]] / totals[rows[token]] : 0));
}

/** Whether adjectives stand clearly more often after a noun than before one. */
export function adjectivesFollow(corpus: Corpus, { content }: Reading, [noun, adjective]: OfToken[]): boolean {
  let before = 0;
  let after = 0;
  for (const token of content) {
    if (token === 0 || !goesOn(corpus, token)) continue;
    before += adjective(token - 1) * noun(token);
    after += noun(token - 1) * adjective(token);
  }
  return after > CLEARLY * before;
}

export const classesTagged = ({ tokens, rules }: Corpus): OfToken[] =>
  WORD_CLASSES.map((tag) => (token) => Number(rules.hasFullTags === true && tokens.tags[token] === tag));

/** For each token, the chance of the likeliest run that it is inside, that it opens and that it closes. */
export function marksOf({ corpus, runs }: Judged, chances: ArrayLike<number>): Float32Array[] {
  const [inside, opening, closing] = Array.from({ length: 3 }, () => new Float32Array(corpus.tokens.words.length));
  const { offsets, values } = runs.places;
  for (let run = 0; run < chances.length; run++) {
    const chance = chances[run];
    for (let at = offsets[run]; chance >= LEAST_MARK && at < offsets[run + 1]; at++) {
      const first = values[at];
      const last = first + rowLength(runs.words, run) - 1;
      for (let token = first; token <= last; token++) inside[token] = Math.max(inside[token], chance);
      opening[first] = Math.max(opening[first], chance);
      closing[last] = Math.max(closing[last], chance);
    }
  }
  return [inside, opening, closing];
}

/** How well each run's uses agree with the marks that three directions give. */
export function markColumns(judged: Judged, reading: Reading, marks: ArrayLike<number>[]): Column[] {
  const { corpus } = judged;
  const [inside, opening, closing] = marks.map((direction) =>
    standardScores(reading, reading.table.dot(Float32Array.from(direction).subarray(0, DIMENSIONS))),
  );
  const beside = (token: number, joint: number) =>
    goesOn(corpus, joint) && isContentAt(corpus, token) ? inside(token) : 0;
  return [
    byUses(judged, (first, next) => sumOver(inside, first, next) / (next - first)),
    byUses(judged, opening),
    byUses(judged, (_, next) => closing(next - 1)),
    byUses(judged, inside),
    byUses(judged, (_, next) => inside(next - 1)),
    byUses(judged, (first) => beside(first - 1, first)),
    byUses(judged, (_, next) => beside(next, next)),
  ];
}

/** The words of one term have more alike vectors than others that stand side by side. */
export function bondColumns(judged: Judged, reading: Reading): Column[] {
  const { table } = reading;
  const cosines = new Float32Array(table.size);
  for (let i = 1, before = 1; i < table.size - 1; i++) {
    const length = Math.sqrt(dotProduct(table.row(i), table.row(i)));
    cosines[i] = dotProduct(table.row(i - 1), table.row(i)) / (before * length || 1);
    before = length;
  }
  const scores = standardScores(reading, cosines);
  const bond = (token: number) => (goesOn(judged.corpus, token) ? scores(token) : 0);
  return [
    byUses(judged, bond),
    byUses(judged, (_, next) => bond(next)),
    byUses(judged, (first, next) => sumOver(bond, first + 1, next) / (next - first - 1 || 1)),
  ];
}

/** A value of each row, in standard deviations among the content words, which mean the same in any language. */
function standardScores({ rows, content }: Reading, values: Float32Array): OfToken {
  const meanOf = (of: (value: number) => number) =>
    content.reduce((sum, token) => sum + of(values[rows[token]]), 0) / (content.length || 1);
  const mean = meanOf((value) => value);
  const spread = Math.sqrt(meanOf((value) => (value - mean) ** 2)) || 1;
  return (token) => (values[rows[token]] - mean) / spread;
}
