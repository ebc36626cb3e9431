import { rowAt } from '../arrays/rows';
import { top } from '../arrays/top';
import { countOf, type CorpusText } from '../corpus/corpus';
import { wordAt } from '../corpus/corpus-index';
import type { TextContext } from '../corpus/derive';
import { findTerm } from '../corpus/find-term';
import { sampleOf, wholeCounter } from '../corpus/sample';
import { countForms, type TermCount } from '../matcher/forms';
import { matchesOfTerm, type Sought } from '../matcher/match-corpus';
import { placesOf, type Matches } from '../matcher/matches';
import { evasiveSpellings } from '../terms/evasive-spellings';
import { timeline, type Period } from './timeline';

/** How a term is used in the corpus. */
export interface TermUsage {
  /** The forms that it matches, commonest first. */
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

export async function termUsage(context: TextContext, sought: Sought): Promise<TermUsage> {
  const { corpus } = context;
  const matches = await matchesOfTerm(context, sought);
  if (matches.count === 0) return { forms: [], spellings: [], collocates: [], timeline: [] };
  const sample = await sampleOf(context);
  const words = findTerm(sample.corpus, sought.term)?.words ?? [];
  const disguises = words.length === 1 ? (await evasiveSpellings(sample)).get(words[0]) : [];
  const inWhole = wholeCounter(corpus, sample.corpus);
  return {
    forms: countForms(corpus, matches).slice(0, SHOWN_FORMS),
    spellings: (disguises ?? []).map((word) => ({
      term: sample.corpus.words.displays[word],
      count: inWhole({ words: [word], count: countOf(sample.corpus, word) }),
    })),
    collocates: collocatesOf(corpus, matches),
    timeline: await timeline(context, placesOf(matches)),
  };
}

/** By the Dice coefficient, which favours neither the commonest words nor the rarest. */
function collocatesOf(corpus: CorpusText, { count, at }: Matches): TermCount[] {
  const { starts } = corpus.passages;
  const together = new Uint32Array(corpus.words.keys.length);
  const isOwn = new Uint8Array(together.length);
  let end = 0;
  for (let match = 0; match < count; match++) {
    const { first, last } = at(match);
    const passage = rowAt(starts, first);
    // Where two windows overlap, a token still counts once.
    const from = Math.max(end, starts[passage], first - WINDOW);
    end = Math.min(starts[passage + 1], last + 1 + WINDOW);
    for (let token = from; token < end; token++) together[wordAt(corpus, token)]++;
    for (let token = first; token <= last; token++) isOwn[wordAt(corpus, token)] = 1;
  }
  const dice = new Float32Array(together.length).fill(-Infinity);
  for (let word = 0; word < dice.length; word++) {
    if (together[word] > 1 && !isOwn[word] && corpus.words.isContent[word])
      dice[word] = together[word] / (count + countOf(corpus, word));
  }
  return top(dice, SHOWN_COLLOCATES).map((word) => ({ term: corpus.words.displays[word], count: together[word] }));
}
