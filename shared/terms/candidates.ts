import { row, rowOfEachPlace, RowsBuilder, transpose, type Rows } from '../arrays/rows';
import { top } from '../arrays/top';
import { countOf, type Corpus } from '../corpus/corpus';
import type { CorpusIndex } from '../corpus/corpus-index';
import type { Context } from '../corpus/derive';
import { cutsName, isTied } from '../corpus/names';
import { repeatedTokens } from '../corpus/repeats';
import { inTurns } from '../job';
import { Tag } from '../text/tags';
import { isBoilerplate } from './boilerplate';
import type { CoOccurrence } from './co-occurrence';
import { forEachRun, kept, MAX_KEY_LENGTH, type Run } from './find-runs';
import { isNumberAt, isStopWordAt } from './spans';

/** Past these limits the rarest are left out, which keeps a re-rank quick at any size of corpus. */
const MAX_WORDS = 60_000;
const MAX_PHRASES = 40_000;
/** A phrase must recur; in a large corpus, once more for this many words. */
const WORDS_PER_PHRASE_COUNT = 2_000_000;
const FRAGMENT_SHARE = 0.75;

/** What the default ranker chooses from: content words, and then phrases that recur. */
export interface Candidates extends CoOccurrence {
  /** The words of each candidate, and the same without stop words. */
  words: Rows;
  contentWords: Rows;
  /** The word of each candidate that is a single word. These come first. */
  singles: Uint32Array;
  /** 1 for a single word that is hardly ever more than a part of boilerplate, or of a name, as IL is of IL-6. */
  isFragment: Uint8Array;
  counts: Uint32Array;
  /** The first token of each occurrence, leaving out reposts and other repeated passages. */
  places: Rows;
}

export async function findCandidates(context: Context): Promise<Candidates> {
  const { corpus, job } = context;
  const isRepeat = repeatedTokens(corpus);
  const singles = commonWords(corpus);
  const runs = [
    ...singles.map((word) => ({ length: 1, places: row(corpus.words.postings, word) })),
    ...(await commonPhrases(context, isRepeat)),
  ];
  const passageAt = rowOfEachPlace(corpus.passages.starts);
  const builders = Array.from({ length: 4 }, () => new RowsBuilder());
  const [words, contentWords, places, passages] = builders;
  await inTurns(job, 'Placing terms', runs.length, (candidate) => {
    const run = runs[candidate];
    for (let i = 0; i < run.length; i++) {
      const word = corpus.tokens.words[run.places[0] + i];
      words.add(word);
      if (corpus.words.isContent[word]) contentWords.add(word);
    }
    let passage = -1;
    for (const place of run.places) {
      if (isRepeat[place]) continue;
      places.add(place);
      if (passage !== passageAt[place]) passages.add((passage = passageAt[place]));
    }
    for (const rows of builders) rows.endRow();
  });
  const passagesOfTerm = passages.build();
  return {
    words: words.build(),
    contentWords: contentWords.build(),
    singles: Uint32Array.from(singles),
    isFragment: Uint8Array.from(singles, (word) => Number(isFragment(corpus, word, isRepeat))),
    counts: Uint32Array.from(runs, (run) => run.places.length),
    places: places.build(),
    passagesOfTerm,
    termsOfPassage: transpose(passagesOfTerm, corpus.passages.starts.length - 1),
  };
}

function isFragment(corpus: Corpus, word: number, isRepeat: Uint8Array): boolean {
  const places = row(corpus.words.postings, word);
  const cuts = places.reduce((sum, place) => sum + Number(cutsName(corpus, place, 1)), 0);
  return (
    cuts >= FRAGMENT_SHARE * places.length ||
    isBoilerplate(
      corpus,
      places,
      kept(places, (place) => !isRepeat[place]),
      1,
    )
  );
}

function commonWords(corpus: CorpusIndex): number[] {
  const { keys, isContent } = corpus.words;
  const counts = keys.map((key, word) =>
    isContent[word] && key.length <= MAX_KEY_LENGTH ? countOf(corpus, word) : -Infinity,
  );
  return top(counts, MAX_WORDS);
}

/** The runs that recur, of those whose stop words are prepositions ("angle of attack") and that end with a word or name. */
async function commonPhrases(context: Context, isRepeat: Uint8Array): Promise<Run[]> {
  const { corpus } = context;
  const { tags } = corpus.tokens;
  const leastUses = 2 + Math.floor(corpus.wordCount / WORDS_PER_PHRASE_COUNT);
  const takes = (token: number) =>
    !isStopWordAt(corpus, token) ||
    ((tags[token] === Tag.preposition || tags[token] === Tag.unknown) && !isStopWordAt(corpus, token - 1));
  const phrases: Run[] = [];
  await forEachRun(context, { isRepeat, leastUses, takes }, (run) => {
    const last = run.places[0] + run.length - 1;
    if (run.length > 1 && (isTied(corpus, last) || !isNumberAt(corpus, last))) phrases.push(run);
  });
  return top(
    phrases.map(({ places }) => places.length),
    MAX_PHRASES,
  ).map((i) => phrases[i]);
}
