import { rowAt } from '../arrays/rows';
import { top } from '../arrays/top';
import { countOf, type Corpus } from '../corpus/corpus';
import type { Context } from '../corpus/derive';
import { findTerm, lengthAt, type FoundTerm } from '../corpus/find-term';
import { spellingAt } from '../corpus/spelling';
import { evasiveSpellings } from '../terms/evasive-spellings';
import { timeline, type Period } from './timeline';

export interface TermCount {
  term: string;
  count: number;
}

/** How a term is used in the corpus. */
export interface TermUsage {
  /** Its inflections as written but in lower case, commonest first. */
  forms: TermCount[];
  /** Its disguised and stretched spellings. */
  spellings: TermCount[];
  /** The words most typical of its surroundings, and how often each stands there. */
  collocates: TermCount[];
  timeline: Period[];
}

const SHOWN_FORMS = 12;
const SHOWN_COLLOCATES = 10;
/** Tokens on each side in which a word is a collocate. */
const WINDOW = 4;

export async function termUsage(context: Context, term: string): Promise<TermUsage> {
  const { corpus } = context;
  const found = findTerm(corpus, term);
  if (!found) return { forms: [], spellings: [], collocates: [], timeline: [] };
  const disguises = found.words.length === 1 ? (await evasiveSpellings(context)).get(found.words[0]) : [];
  return {
    forms: formsOf(corpus, found),
    spellings: (disguises ?? []).map((word) => ({ term: corpus.words.displays[word], count: countOf(corpus, word) })),
    collocates: collocatesOf(corpus, found),
    timeline: await timeline(context, found.places),
  };
}

function formsOf(corpus: Corpus, found: FoundTerm): TermCount[] {
  const counts = new Map<string, number>();
  for (const place of found.places) {
    const form = spellingAt(corpus, place, lengthAt(found, place)).toLowerCase();
    counts.set(form, (counts.get(form) ?? 0) + 1);
  }
  return Array.from(counts, ([term, count]) => ({ term, count }))
    .sort((a, b) => b.count - a.count)
    .slice(0, SHOWN_FORMS);
}

/** By the Dice coefficient, which favours neither the commonest words nor the rarest. */
function collocatesOf(corpus: Corpus, { words, places }: FoundTerm): TermCount[] {
  const { starts } = corpus.passages;
  const together = new Uint32Array(corpus.words.keys.length);
  let end = 0;
  for (const place of places) {
    const passage = rowAt(starts, place);
    // Where two windows overlap, a token still counts once.
    const first = Math.max(end, starts[passage], place - WINDOW);
    end = Math.min(starts[passage + 1], place + words.length + WINDOW);
    for (let token = first; token < end; token++) together[corpus.tokens.words[token]]++;
  }
  for (const word of words) together[word] = 0;
  const dice = new Float32Array(together.length).fill(-Infinity);
  for (let word = 0; word < dice.length; word++) {
    if (together[word] > 1 && corpus.words.isContent[word])
      dice[word] = together[word] / (places.length + countOf(corpus, word));
  }
  return top(dice, SHOWN_COLLOCATES).map((word) => ({ term: corpus.words.displays[word], count: together[word] }));
}
