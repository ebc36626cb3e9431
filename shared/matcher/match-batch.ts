import { BatchReader, type BatchLanguages, type Reading } from '../corpus/indexing/batch-reader';
import { countWords } from '../corpus/stored-documents';
import type { Language, Resources } from '../text/language';
import { loadLanguage } from '../text/load-language';
import { hitPlacer, wordsInside, type Hits } from './hits';
import type { MatchEntry } from './match-entry';
import { loosened, Matcher } from './matcher';
import { fitting, unpacked, type PackedMatches } from './matches';
import { negationTest } from './negated';

/** What is worked out beside the matches. */
export interface Extras {
  negation?: boolean;
  /** Which entries would fit with all their forms, in any case. */
  looseFits?: boolean;
}

interface Batch extends Reading, Extras {
  texts: string[];
  /** The entries as JSON, which is quick to send and to know again. */
  lexicon: string;
}

export interface MatchedBatch extends BatchLanguages, Omit<Hits, 'matches'> {
  packed: PackedMatches;
  /** The words of each document, and of all the matches. */
  words: Uint32Array;
  matchedWords: number;
  looseFits?: Uint8Array;
}

/** A thread starts afresh when it has met so many forms, which bounds its memory for a corpus of any size. */
const MOST_FORMS = 150_000;

function prepare(lexicon: string) {
  const entries = JSON.parse(lexicon) as MatchEntry[];
  const reader = new BatchReader();
  const languages: Language[] = [];
  let loose: Matcher | undefined;
  return {
    lexicon,
    reader,
    languages,
    matcher: new Matcher(entries, reader.forms, languages),
    looseMatcher: () => (loose ??= new Matcher(entries.map(loosened), reader.forms, languages)),
    negationIn: negationTest(reader.forms, languages),
  };
}

/** What this thread has learned of the forms that it has met. */
let prepared: ReturnType<typeof prepare> | undefined;

async function matchBatch(batch: Batch, resources: Resources): Promise<MatchedBatch> {
  if (prepared?.lexicon !== batch.lexicon || prepared.reader.forms.texts.length > MOST_FORMS)
    prepared = prepare(batch.lexicon);
  const { reader, languages, matcher, looseMatcher, negationIn } = prepared;
  const { tokens, ...read } = await reader.read(batch.texts, batch);
  for (const code of read.languages.slice(languages.length)) languages.push(await loadLanguage(resources, code));

  const text = { forms: reader.forms, tokens };
  const starts = read.documentStarts;
  const packed = matcher.all(tokens);
  const { hits, place } = hitPlacer(unpacked(packed), starts, batch.negation ? negationIn(tokens) : undefined);
  const words = new Uint32Array(batch.texts.length);
  for (let document = 0; document < words.length; document++) {
    place(document);
    words[document] = countWords(text, starts[document], starts[document + 1]);
  }
  const { matches, ...placed } = hits;
  const looseFits = batch.looseFits ? fitting(unpacked(looseMatcher().all(tokens))) : undefined;
  return { ...read, ...placed, packed, words, matchedWords: wordsInside(text, matches), looseFits };
}

export const batchMatching = { name: 'matchBatch', brief: true, run: matchBatch };
