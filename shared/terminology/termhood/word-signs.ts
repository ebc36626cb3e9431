import { row } from '../../arrays/rows';
import { top } from '../../arrays/top';
import { countOf, type Corpus } from '../../corpus/corpus';
import { derive, type Context } from '../../corpus/derive';
import { readerOf } from '../../encoder/reader';
import type { InstalledModel } from '../../host';
import { capitalShares } from '../../terms/capitals';
import { findParts } from '../../terms/compounds';
import { contrastCounts, meanShares } from '../../terms/contrast';
import { kept, MAX_KEY_LENGTH } from '../../terms/find-runs';
import { goesOn, isContentAt } from '../../terms/spans';
import { Kind } from '../../text/tokenize';
import { modelWords } from '../../vectors/model-vectors';
import { generalSpace } from '../../vectors/spaces';
import { addScaled, normalise } from '../../vectors/vector-table';
import { dotWords, hasVector, type WordSpace } from '../../vectors/word-vectors';
import { wasRead, type Reading } from './reading';

/** Most languages list only their commonest words, so that none is taken to be rarer than this. */
const RARE_SHARE = 3e-6;
const MODEL_WORDS = 6000;
/** The domain is told from this many of the most characteristic words, and a word is compared with its nearest. */
export const DOMAIN_WORDS = 150;
const NEAREST = 3;
/** In tokens: the stretches over which a word's spread is counted, and the reach of its company on either side. */
const STRETCH = 2000;
const COMPANY = 8;
/** Running prose has this share of them. Formulas, tables, references and other languages have fewer. */
const ENOUGH_STOP_WORDS = 0.3;
const PLAIN_WORD = /^[\p{L}\p{M}]{3,}$/u;

/** What is known of each word of a corpus. None of it depends on which word it is. */
export interface WordSigns {
  /** A column for each sign.  */
  columns: ArrayLike<number>[];
  space: WordSpace;
}

/** How common each word is in the language at large, how much commoner here, and so how much it tells of the domain. */
async function keynessOf(context: Context) {
  const { corpus } = context;
  const { words } = corpus;
  const generalShares = meanShares(await contrastCounts(context, []));
  const general = generalShares.map((share) => Math.max(share, RARE_SHARE));
  const keyness = general.map((share, word) => Math.log(countOf(corpus, word) / corpus.wordCount / share));
  const weights = keyness.map((own, word) =>
    words.isContent[word] && words.keys[word].length > 2
      ? Math.log1p(countOf(corpus, word)) * Math.max(0.1, own)
      : -Infinity,
  );
  return { generalShares, general, keyness, weights };
}

/** Without the model, meaning comes from the general vectors, if the language has them. */
export function spaceOfWords(context: Context, model?: InstalledModel) {
  return derive<{ space: WordSpace; distances?: Float64Array }>(context, ['term space', Boolean(model)], async (own) =>
    model
      ? modelWords(own, model, top((await keynessOf(own)).weights, MODEL_WORDS))
      : { space: await generalSpace(own) },
  );
}

/** `noun` is the chance that a token is one. */
export async function wordSigns(
  context: Context,
  noun: (token: number) => number,
  read?: { model: InstalledModel; reading: Reading },
): Promise<WordSigns> {
  const { corpus } = context;
  const { words } = corpus;
  const { generalShares, general, keyness, weights } = await keynessOf(context);
  const { space, distances } = await spaceOfWords(context, read?.model);
  const column = (value: (word: number) => number) => general.map((_, word) => value(word));
  const domain = top(weights, DOMAIN_WORDS);
  const ofDomain = column(() => 0);
  for (const word of domain) ofDomain[word] = weights[word];
  const parts = findParts(corpus, (word) => words.isContent[word] === 1);
  const wholes = new Uint32Array(words.keys.length);
  for (const part of parts.values) wholes[part]++;

  const shareOfUses = (value: (token: number) => number | boolean, counts: (token: number) => boolean = () => true) =>
    column((word) => {
      const places = words.isContent[word] ? kept(row(words.postings, word), counts) : [];
      let sum = 0;
      for (const place of places) sum += Number(value(place));
      return (sum + 0.3) / (places.length + 1);
    });
  const likeDomain = likeness(space, ofDomain);
  const unlisted = generalShares.reduce((least, share) => Math.min(least, share));
  const isProse = column((word) =>
    Number(words.kinds[word] === Kind.word && !words.isContent[word] && words.keys[word].length > 1),
  );
  const columns = [
    keyness,
    likeDomain,
    nearness(space, domain),
    general.map(Math.log),
    column((word) => Math.log(words.displays[word].length)),
    column((word) => Math.max(-3, ...Array.from(row(parts, word), (part) => keyness[part]))),
    capitalShares(corpus),
    shareOfUses(noun, read && ((token) => wasRead(read.reading, token))),
    shareOfUses((token) => goesOn(corpus, token + 1) && isContentAt(corpus, token + 1)),
    shareOfUses((token) => goesOn(corpus, token) && isContentAt(corpus, token - 1)),
    column((word) => Number(generalShares[word] > unlisted)),
    column((word) => Number(!PLAIN_WORD.test(words.keys[word]))),
    column((word) => Math.log(countOf(corpus, word))),
    column((word) => Math.log(new Set(row(words.postings, word).map((place) => place / STRETCH)).size)),
    inCompany(corpus, isProse).map((share) => Math.min(share, ENOUGH_STOP_WORDS)),
    inCompany(corpus, likeDomain),
    column((word) => Math.log1p(wholes[word])),
  ];
  if (read && distances) {
    const pieces = (await readerOf(read.model)).split(
      words.displays.map((text, word) =>
        hasVector(read.reading.space, word) ? ` ${text.slice(0, MAX_KEY_LENGTH)}` : '',
      ),
    );
    columns.push(
      column((word) => (hasVector(space, word) ? distances[word] : 0)),
      column((word) => Math.log1p(pieces[word].length)),
      likeness(read.reading.space, ofDomain),
    );
  }
  return { columns, space };
}

/** For each word, the mean value of the words around its uses. */
function inCompany(corpus: Corpus, values: Float64Array): Float64Array {
  const { words } = corpus.tokens;
  const sums = new Float64Array(values.length);
  let window = 0;
  for (let token = -COMPANY; token < words.length; token++) {
    if (token + COMPANY < words.length) window += values[words[token + COMPANY]];
    if (token > COMPANY) window -= values[words[token - COMPANY - 1]];
    if (token >= 0) sums[words[token]] += window - values[words[token]];
  }
  return sums.map((sum, word) => sum / (2 * COMPANY * countOf(corpus, word)));
}

/** How near each word is to the centre of all, each with its weight. */
export function likeness(space: WordSpace, weights: Float64Array): Float64Array {
  const centre = new Float32Array(space.table.dimensions);
  weights.forEach((weight, word) => {
    if (weight > 0) addScaled(centre, space.table.row(space.rows[word]), weight);
  });
  return standardised(dotWords(space, normalise(centre)), space);
}

/** How near each word is to the nearest of some others. */
export function nearness(space: WordSpace, others: number[]): Float64Array {
  const best = Array.from({ length: NEAREST }, () => new Float64Array(space.rows.length));
  for (const other of others.filter((word) => hasVector(space, word))) {
    const cosines = dotWords(space, space.table.row(space.rows[other]));
    for (let word = 0; word < cosines.length; word++) {
      let cosine = word === other ? 0 : cosines[word];
      for (let rank = 0; rank < NEAREST && cosine > best[NEAREST - 1][word]; rank++) {
        const held = best[rank][word];
        best[rank][word] = Math.max(held, cosine);
        cosine = Math.min(held, cosine);
      }
    }
  }
  return standardised(
    best[0].map((_, word) => best.reduce((sum, ranked) => sum + ranked[word], 0)),
    space,
  );
}

/** In standard deviations, which mean the same in any space and domain. A word without a vector is average. */
function standardised(values: Float64Array, space: WordSpace): Float64Array {
  const known = values.filter((_, word) => hasVector(space, word));
  const mean = known.reduce((sum, value) => sum + value, 0) / known.length;
  const spread = Math.sqrt(known.reduce((sum, value) => sum + (value - mean) ** 2, 0) / known.length) || 1;
  return values.map((value, word) => (hasVector(space, word) ? (value - mean) / spread : 0));
}
