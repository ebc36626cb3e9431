/**
 * Grows categories with nobody to ask. The seeds' meaning sorts a sample of the documents, as in X-Class (Wang et al.
 * 2021), and a word joins the category that both its documents and its own meaning point to.
 */
import { range, sum } from 'd3-array';
import { row } from '../arrays/rows';
import { top } from '../arrays/top';
import { countOf, type Corpus } from '../corpus/corpus';
import type { TextContext } from '../corpus/derive';
import { wordsOf } from '../corpus/find-term';
import { sampleOf, wholeCounter } from '../corpus/sample';
import { findHits } from '../matcher/hits';
import type { MatchEntry } from '../matcher/match-entry';
import { UserError } from '../user-error';
import { bestEmbedder } from '../vectors/embedder';
import { meanOf } from '../vectors/vector-table';
import { categoriesIn, UNCATEGORISED } from './categories';
import { asWords, BLOCK, contrasting, projector, sampleBlocks } from './meaning';
import type { DictionaryRequest } from './requests';
import { tallier } from './score';

export interface GrownTerm {
  term: string;
  category: string;
  /** The chance that a document which uses it belongs to the category. */
  chance: number;
  count: number;
}

const SAMPLE_TOKENS = { model: 90_000, general: 2_000_000, corpus: 2_000_000 };
const MOST_WORDS = 7000;
/** How sharply a leaning of one standard deviation decides, for a document and for a word. */
const SHARPNESS = { document: 2, word: 0.6 };
/** A word's own meaning counts for so many of its documents. */
const OWN_MEANING = 6;
/** A word must lean to its category by its own meaning, and have this share of the way from chance to certainty. */
const MIN_LEANING = 0.4;
const MIN_CERTAINTY = 0.3;
/** A sole category stands against all else, which a document or word has to lean this far to leave. */
const BACKGROUND_LEANING = 1.5;

export async function growCategories(
  whole: TextContext,
  request: DictionaryRequest<'growCategories'>,
): Promise<GrownTerm[]> {
  const { entries, rejected, vectors, limit } = request;
  const context = { ...(await sampleOf(whole)), vectors };
  const { corpus, job } = context;
  const { names, ofEntry } = categoriesIn(entries);
  const hits = await findHits(context, entries);
  if (hits.matches.count === 0) throw new UserError('No term of the lexicon occurs in the corpus.');
  const embedder = await bestEmbedder(context);
  const seeds = await embedder.embed(
    entries.map(({ term }) => asWords(term)),
    job,
  );
  const directions = contrasting(
    names.map((_, category) =>
      meanOf(
        seeds.filter((_, entry) => ofEntry[entry].includes(category)),
        embedder.dimensions,
      ),
    ),
  );
  const chances = (values: number[], sharpness: number) =>
    softmax([...values, ...(names.length === 1 ? [BACKGROUND_LEANING] : [])].map((value) => sharpness * value));

  const sample = await sampleBlocks(context, embedder, SAMPLE_TOKENS[embedder.kind]);
  const project = projector(directions, [...sample.values()].flat());
  const tally = tallier(entries, false);
  const sorted = [...sample].flatMap(([block, own]) =>
    own.map((vector, i) => {
      const document = block * BLOCK + i;
      const seeded = tally(hits, document).hits;
      const leanings = project(vector).map((value, category) => value + Math.min(1, seeded[category]) / 2);
      return { document, chances: chances(leanings, SHARPNESS.document) };
    }),
  );

  const words = openWords(corpus, entries, rejected);
  const meanings = await embedder.embed(
    words.map((word) => asWords(corpus.words.displays[word])),
    job,
  );
  const leaningsOf = projector(directions, meanings);
  const votes = votesOf(corpus, sorted, words);
  const verdicts = words.map((word, i) => {
    const leanings = leaningsOf(meanings[i]);
    const shares = chances(leanings, SHARPNESS.word).map((own, category) => votes[i][category] + OWN_MEANING * own);
    const category = shares.indexOf(Math.max(...shares));
    const chance = shares[category] / sum(shares);
    const certainty = (chance * shares.length - 1) / (shares.length - 1);
    const isSure = certainty > MIN_CERTAINTY && leanings[category] > MIN_LEANING;
    return { word, category, chance, gain: isSure ? certainty ** 2 * Math.sqrt(countOf(corpus, word)) : -Infinity };
  });
  return names.flatMap((name, own) =>
    top(
      verdicts.map(({ category, gain }) => (category === own ? gain : -Infinity)),
      limit,
    ).map((i) => {
      const { word, chance } = verdicts[i];
      return {
        term: corpus.words.displays[word],
        category: name === UNCATEGORISED ? '' : name,
        chance,
        count: wholeCounter(whole.corpus, corpus)({ words: [word], count: countOf(corpus, word) }),
      };
    }),
  );
}

/** The commonest words that recur and that nobody has decided. */
function openWords(corpus: Corpus, entries: readonly MatchEntry[], rejected: string[]): number[] {
  const terms = [...entries.flatMap(({ term, variants = [] }) => [term, ...variants]), ...rejected];
  const decided = new Set(terms.map((term) => wordsOf(corpus, term)?.join()));
  const { isContent, displays, postings } = corpus.words;
  const isOpen = (word: number) =>
    isContent[word] && row(postings, word).length > 1 && !/^\p{L}$/u.test(displays[word]) && !decided.has(String(word));
  return top(
    displays.map((_, word) => (isOpen(word) ? countOf(corpus, word) : -Infinity)),
    MOST_WORDS,
  );
}

/** For each word, its documents in each category, as if all categories were equally common. */
function votesOf(
  { tokens, documents }: Corpus,
  sorted: { document: number; chances: number[] }[],
  words: number[],
): number[][] {
  const classes = range(sorted[0].chances.length);
  const weights = classes.map((each) => sorted.length / classes.length / sum(sorted, ({ chances }) => chances[each]));
  const votes = new Map(words.map((word) => [word, classes.map(() => 0)]));
  for (const { document, chances } of sorted) {
    for (const word of new Set(tokens.words.subarray(documents.starts[document], documents.starts[document + 1]))) {
      const own = votes.get(word);
      if (own) for (const each of classes) own[each] += weights[each] * chances[each];
    }
  }
  return [...votes.values()];
}

function softmax(values: number[]): number[] {
  const powers = values.map(Math.exp);
  return powers.map((power) => power / sum(powers));
}
