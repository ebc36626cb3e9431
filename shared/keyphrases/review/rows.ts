import { bisectLeft, bisectRight, groups, pairs } from 'd3-array';
import type { Keyphrase } from '../keyphrase';
import type { PhraseVerdict, Verdicts } from './decisions';
import type { PlacedPhrase } from './place-phrases';

/** One phrase of a document, whoever proposed it and however they spelled it. */
export interface PhraseRow extends PlacedPhrase {
  /** From 1. Absent if the method did not list it. */
  rank?: number;
  score?: number;
  /** Whether it came with the document. */
  own: boolean;
  verdict?: PhraseVerdict;
}

export const isGold = ({ own, verdict }: PhraseRow): boolean => (verdict ? verdict === 'accepted' : own);

/** Where a document's phrases come from. */
export interface Proposals {
  ranked: readonly Pick<Keyphrase, 'phrase' | 'score'>[];
  own: readonly string[];
  verdicts?: Verdicts;
}

/** What has to be placed for the rows. */
export const phraseSpellingsOf = ({ ranked, own, verdicts }: Proposals): string[] => [
  ...new Set([...own, ...ranked.map(({ phrase }) => phrase), ...(verdicts?.keys() ?? [])]),
];

/**
 * The ranked phrases, then the other own and decided ones. A row keeps the spelling under which it was last decided, or
 * else the document's own, so that a decision holds under every method, inflection and letter case.
 */
export function phraseRows(placed: readonly PlacedPhrase[], { ranked, own, verdicts }: Proposals): PhraseRow[] {
  const latestFirst = [...(verdicts?.keys() ?? [])].reverse();
  const rows = groups(placed, ({ key }) => key).flatMap(([, spellings]): PhraseRow | [] => {
    const place = ranked.findIndex((each) => spellings.some(({ phrase }) => phrase === each.phrase));
    const given = spellings.find(({ phrase }) => own.includes(phrase));
    const decided = latestFirst.flatMap((decision) => spellings.filter(({ phrase }) => phrase === decision)).at(0);
    if (place < 0 && !given && !decided) return [];
    const shown = decided ?? given ?? spellings[0];
    const ranking = place < 0 ? {} : { rank: place + 1, score: ranked[place].score };
    return { ...shown, ...ranking, own: given !== undefined, verdict: verdicts?.get(shown.phrase) };
  });
  return rows.sort((a, b) => (a.rank ?? ranked.length + 1) - (b.rank ?? ranked.length + 1));
}

export interface CoveredPiece<Phrase> {
  start: number;
  end: number;
  /** The phrases that cover it, shortest first. */
  phrases: Phrase[];
}

/** Cuts a stretch of text wherever a phrase starts or ends. Phrases may overlap and nest. */
export function coveredPieces<Phrase extends PlacedPhrase>(
  phrases: readonly Phrase[],
  from: number,
  to: number,
): CoveredPiece<Phrase>[] {
  const marks = [];
  for (const phrase of phrases) {
    const { starts, ends } = phrase;
    for (let i = bisectRight(ends, from), last = bisectLeft(starts, to); i < last; i++) {
      marks.push({ phrase, start: Math.max(from, starts[i]), end: Math.min(to, ends[i]) });
    }
  }
  const bySize = marks.sort((a, b) => a.end - a.start - (b.end - b.start));
  const cuts = [...new Set([from, to, ...bySize.flatMap(({ start, end }) => [start, end])])].sort((a, b) => a - b);
  return pairs(cuts, (start, end) => ({
    start,
    end,
    phrases: bySize.filter((mark) => mark.start <= start && end <= mark.end).map(({ phrase }) => phrase),
  }));
}
