import { row } from '../arrays/rows';
import { top } from '../arrays/top';
import { countOf, type Corpus } from '../corpus/corpus';
import type { Context } from '../corpus/derive';
import type { InstalledModel } from '../host';
import { capitalShares } from '../terms/capitals';
import { findParts } from '../terms/compounds';
import { contrastCounts, meanShares } from '../terms/contrast';
import { Tag } from '../text/tags';
import { Kind } from '../text/tokenize';
import { modelWords } from '../vectors/model-vectors';
import { generalSpace } from '../vectors/spaces';
import { addScaled, normalise } from '../vectors/vector-table';
import { dotWords, hasVector, type WordSpace } from '../vectors/word-vectors';
import { goesOn } from './runs';

/** Most languages list only their commonest words, so that none is taken to be rarer than this. */
const RARE_SHARE = 3e-6;
const MODEL_WORDS = 6000;
/** The domain is told from this many of the most characteristic words, and a word is compared with its nearest. */
const DOMAIN_WORDS = 150;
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

/** Without the model, meaning comes from the general vectors, if the language has them. */
export async function wordSigns(context: Context, model?: InstalledModel): Promise<WordSigns> {
  const { corpus } = context;
  const { words, tokens } = corpus;
  const generalShares = meanShares(await contrastCounts(context, []));
  const column = (value: (word: number) => number) => generalShares.map((_, word) => value(word));
  const general = column((word) => Math.max(generalShares[word], RARE_SHARE));
  const keyness = column((word) => Math.log(countOf(corpus, word) / corpus.wordCount / general[word]));
  const weights = column((word) =>
    words.isContent[word] && words.keys[word].length > 2
      ? Math.log1p(countOf(corpus, word)) * Math.max(0.1, keyness[word])
      : -Infinity,
  );
  const read = model && (await modelWords(context, model, top(weights, MODEL_WORDS)));
  const space = read?.space ?? (await generalSpace(context));
  const domain = top(weights, DOMAIN_WORDS).filter((word) => hasVector(space, word));
  const centre = new Float32Array(space.table.dimensions);
  for (const word of domain) addScaled(centre, space.table.row(space.rows[word]), weights[word]);
  const parts = findParts(corpus, (word) => words.isContent[word] === 1);
  const wholes = new Uint32Array(words.keys.length);
  for (const part of parts.values) wholes[part]++;

  const shareOfUses = (test: (token: number) => boolean) =>
    column((word) => {
      const places = row(words.postings, word);
      return words.isContent[word] ? (places.filter(test).length + 0.3) / (places.length + 1) : -1;
    });
  const isContent = (token: number) => words.isContent[tokens.words[token]] === 1;
  const likeness = standardised(dotWords(space, normalise(centre)), space);
  const unlisted = generalShares.reduce((least, share) => Math.min(least, share));
  const isProse = column((word) =>
    Number(words.kinds[word] === Kind.word && !words.isContent[word] && words.keys[word].length > 1),
  );
  const columns = [
    keyness,
    likeness,
    standardised(nearness(space, domain), space),
    general.map(Math.log),
    column((word) => Math.log(words.displays[word].length)),
    column((word) => Math.max(-3, ...Array.from(row(parts, word), (part) => keyness[part]))),
    capitalShares(corpus),
    shareOfUses((token) => tokens.tags[token] === Tag.noun),
    shareOfUses((token) => goesOn(corpus, token + 1) && isContent(token + 1)),
    shareOfUses((token) => goesOn(corpus, token) && isContent(token - 1)),
    column((word) => Number(generalShares[word] > unlisted)),
    column((word) => Number(!PLAIN_WORD.test(words.keys[word]))),
    column((word) => Math.log(countOf(corpus, word))),
    column((word) => Math.log(new Set(row(words.postings, word).map((place) => place / STRETCH)).size)),
    column((word) => (read && hasVector(space, word) ? read.distances[word] : 0)),
    inCompany(corpus, isProse).map((share) => Math.min(share, ENOUGH_STOP_WORDS)),
    inCompany(corpus, likeness),
    column((word) => Math.log1p(wholes[word])),
  ];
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

/** Each word's mean cosine to the nearest of some other words. */
function nearness(space: WordSpace, others: number[]): Float64Array {
  const best = Array.from({ length: NEAREST }, () => new Float64Array(space.rows.length));
  for (const other of others) {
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
  return best[0].map((_, word) => best.reduce((sum, ranked) => sum + ranked[word], 0) / NEAREST);
}

/** In standard deviations, which mean the same in any space and domain. A word without a vector is average. */
export function standardised(values: Float64Array, space: WordSpace): Float64Array {
  const known = values.filter((_, word) => hasVector(space, word));
  const mean = known.reduce((sum, value) => sum + value, 0) / known.length;
  const spread = Math.sqrt(known.reduce((sum, value) => sum + (value - mean) ** 2, 0) / known.length) || 1;
  return values.map((value, word) => (hasVector(space, word) ? (value - mean) / spread : 0));
}
