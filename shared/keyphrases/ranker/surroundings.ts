import { Boundary } from '../../text/boundaries';
import { Tag } from '../../text/tags';
import { Kind } from '../../text/tokenize';
import type { Phrase } from '../phrases';
import { ENDINGS, FormIs, type Collection } from './collection';

/** A common phrase's shares are estimated from this many of its occurrences. */
const SAMPLE_SIZE = 24;

/** What comes next to a phrase. */
const Neighbour = {
  edge: 0,
  mark: 1,
  noun: 2,
  adjective: 3,
  verb: 4,
  determiner: 5,
  preposition: 6,
  other: 7,
} as const;
const NEIGHBOURS = Object.keys(Neighbour).length;
const OF_TAG: Partial<Record<number, number>> = {
  [Tag.unknown]: Neighbour.noun,
  [Tag.noun]: Neighbour.noun,
  [Tag.adjective]: Neighbour.adjective,
  [Tag.verb]: Neighbour.verb,
};

/** The rest are shares of occurrences too. */
const OWN = [
  'standsAlone',
  'cutsWord',
  'hyphenated',
  'isLine',
  'atBracket',
  'capitalised',
  'acronym',
  'endsInNoun',
  'endsInVerb',
  'opensWithNoun',
  'opensWithAdjective',
  'opensWithVerb',
  'holdsOther',
  'holdsPreposition',
  'opensDefinite',
  'endsDefinite',
  'nextDefinite',
  'previousDefinite',
  'possessed',
  'holdsClitic',
  'verbChance',
  'nameChance',
  'runBefore',
  'runAfter',
  'nextOpensNoun',
] as const;
const AT = Object.fromEntries(OWN.map((name, i) => [name, 2 * NEIGHBOURS + i])) as Record<(typeof OWN)[number], number>;
/** Then come the endings of the words before, first, inside, last and after. */
const ENDINGS_AT = 2 * NEIGHBOURS + OWN.length;
export const SURROUNDINGS = ENDINGS_AT + 5 * ENDINGS;
export const STANDS_ALONE = AT.standsAlone;

/** Adds to `shares`, which start as zeros, how a phrase stands in its sentences. */
export function describeSurroundings(collection: Collection, { places, length }: Phrase, shares: Float32Array): void {
  const { corpus, traits, endings, verbs, names } = collection;
  const { tags, boundaries, forms } = corpus.tokens;
  const step = Math.ceil(places.length / SAMPLE_SIZE);
  const share = 1 / Math.ceil(places.length / step);
  const is = (token: number, trait: number) => (traits[forms[token]] & trait) !== 0;

  for (let i = 0; i < places.length; i += step) {
    const first = places[i];
    const last = places[i] + length - 1;
    const next = places[i] + length;
    const before = neighbour(collection, first - 1, first);
    const after = neighbour(collection, next, next);
    shares[before] += share;
    shares[NEIGHBOURS + after] += share;
    const cutsWord = boundaries[first] === Boundary.hyphen || boundaries[next] === Boundary.hyphen;
    if (cutsWord) shares[AT.cutsWord] += share;
    else if (before !== Neighbour.noun && before !== Neighbour.adjective && after !== Neighbour.noun)
      shares[AT.standsAlone] += share;
    if (before === Neighbour.edge && after === Neighbour.edge) shares[AT.isLine] += share;
    if (is(first - 1, FormIs.bracket) || is(next, FormIs.bracket)) shares[AT.atBracket] += share;
    if (is(last, FormIs.capitalised) && boundaries[last] <= Boundary.space) shares[AT.capitalised] += share;
    if (tags[last] === Tag.noun) shares[AT.endsInNoun] += share;
    if (tags[last] === Tag.verb) shares[AT.endsInVerb] += share;
    if (tags[first] === Tag.noun) shares[AT.opensWithNoun] += share;
    if (tags[first] === Tag.adjective) shares[AT.opensWithAdjective] += share;
    if (tags[first] === Tag.verb) shares[AT.opensWithVerb] += share;
    if (is(first, FormIs.definite)) shares[AT.opensDefinite] += share;
    if (is(last, FormIs.definite)) shares[AT.endsDefinite] += share;
    if (after === Neighbour.noun && is(next, FormIs.definite)) shares[AT.nextDefinite] += share;
    if (before === Neighbour.noun && is(first - 1, FormIs.definite)) shares[AT.previousDefinite] += share;
    const runBefore = contentRun(collection, first, -1);
    const runAfter = contentRun(collection, last, 1);
    shares[AT.runBefore] += share * runBefore;
    shares[AT.runAfter] += share * runAfter;
    if (runAfter > 1 && tags[next + 1] === Tag.noun) shares[AT.nextOpensNoun] += share;
    for (let token = runBefore > 0 ? first - 1 : first; token <= (runAfter > 0 ? next : last); token++) {
      const place = token < first ? 0 : token > last ? 4 : token === last ? 3 : token === first ? 1 : 2;
      if (endings[forms[token]] > 0) shares[ENDINGS_AT + place * ENDINGS + endings[forms[token]] - 1] += share;
    }
    for (let token = first; token <= last; token++) {
      if (is(token, FormIs.acronym)) shares[AT.acronym] += share / length;
      if (is(token, FormIs.possessed)) shares[AT.possessed] += share;
      shares[AT.verbChance] += share * verbs[forms[token]];
      shares[AT.nameChance] += (share * names[forms[token]]) / length;
      if (token === first) continue;
      if (boundaries[token] === Boundary.hyphen) shares[AT.hyphenated] += share;
      else if (tags[token] === Tag.preposition) shares[AT.holdsPreposition] += share;
      else if (tags[token] >= Tag.verb && token < last) shares[AT.holdsOther] += share;
      if (is(token, FormIs.afterConjunction | FormIs.afterPreposition)) shares[AT.holdsClitic] += share;
    }
  }
}

/** The `Neighbour` that `token` is, across the gap in front of `later`. An Arabic clitic in that gap comes between. */
function neighbour({ corpus: { tokens, words }, traits }: Collection, token: number, later: number): number {
  const clitics = traits[tokens.forms[later]];
  if (!(tokens.boundaries[later] <= Boundary.space)) return Neighbour.edge;
  if (clitics & FormIs.afterPreposition) return Neighbour.preposition;
  if (clitics & FormIs.afterConjunction) return Neighbour.other;
  const word = tokens.words[token];
  const tag = tokens.tags[token];
  if (words.kinds[word] > Kind.hashtag) return Neighbour.mark;
  if (words.isContent[word]) return OF_TAG[tag] ?? Neighbour.other;
  return tag === Tag.determiner
    ? Neighbour.determiner
    : tag === Tag.preposition || tag === Tag.unknown
      ? Neighbour.preposition
      : Neighbour.other;
}

/** How many content words follow a token with nothing between, up to three; with a `step` of -1, come before it. */
export function contentRun({ corpus: { tokens, words } }: Collection, token: number, step: 1 | -1): number {
  let run = 0;
  for (let at = token + step; run < 3; at += step, run++) {
    if (!(tokens.boundaries[step > 0 ? at : at + 1] <= Boundary.space) || !words.isContent[tokens.words[at]]) break;
  }
  return run;
}
