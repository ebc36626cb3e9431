import type { Context } from '../../corpus/derive';
import { countWords } from '../../corpus/stored-documents';
import { matchLexicon, patternAt } from './match';
import type { MatchEntry } from './match-entry';
import type { MatchingRequest } from './requests';

export interface Tally {
  hits: number;
  documents: number;
}

/** Why a term has no hits. */
export const SILENCES = {
  absent: 'Not in the corpus',
  excepted: 'Only inside its exceptions',
  overlapped: 'Only where another term matches',
};

export interface TermTally extends Tally {
  term: string;
  silence?: keyof typeof SILENCES;
}

export interface MatchReport {
  /** The size of the corpus. */
  corpus: { documents: number; words: number };
  /** `words` are those inside a match, and `contextual` the hits of terms that depend on context. */
  matched: Tally & { words: number; contextual: number };
  /** Most hits first, as are the terms. Terms without a category count under an empty name. */
  categories: (Tally & { name: string })[];
  terms: TermTally[];
}

const NO_CATEGORY = [''];
export const categoriesOf = (entry: MatchEntry): readonly string[] =>
  entry.categories?.length ? entry.categories : NO_CATEGORY;

/** Counts hits that come in the order of their documents. */
class Counter {
  hits = 0;
  documents = 0;
  #last = -1;

  add(document: number): void {
    this.hits++;
    if (document !== this.#last) this.documents++;
    this.#last = document;
  }

  get tally(): Tally {
    return { hits: this.hits, documents: this.documents };
  }
}

export async function matchReport(context: Context, { entries }: MatchingRequest<'matchReport'>): Promise<MatchReport> {
  const { corpus } = context;
  const matches = await matchLexicon(context, entries);
  const { offsets, places } = matches;
  const all = new Counter();
  const byTerm = entries.map(() => new Counter());
  const byCategory = new Map([...new Set(entries.flatMap(categoriesOf))].map((name) => [name, new Counter()]));
  const matched = { words: 0, contextual: 0 };

  for (let document = 0; document + 1 < offsets.length; document++) {
    for (let match = offsets[document]; match < offsets[document + 1]; match++) {
      const { entry, length } = patternAt(matches, match);
      all.add(document);
      byTerm[entry].add(document);
      for (const name of categoriesOf(entries[entry])) byCategory.get(name)?.add(document);
      if (entries[entry].contextual) matched.contextual++;
      matched.words += countWords(corpus, places[match], places[match] + length);
    }
  }

  const occurring = new Set(matches.patterns.filter((each) => each.places.length > 0).map(({ entry }) => entry));
  const terms = entries.map(({ term }, i): TermTally => {
    const { tally } = byTerm[i];
    if (tally.hits > 0) return { term, ...tally };
    return {
      term,
      ...tally,
      silence: occurring.has(i) ? 'overlapped' : matches.excepted[i] > 0 ? 'excepted' : 'absent',
    };
  });
  return {
    corpus: { documents: offsets.length - 1, words: corpus.wordCount },
    matched: { ...all.tally, ...matched },
    categories: [...byCategory]
      .map(([name, { tally }]) => ({ name, ...tally }))
      .sort((a, b) => b.hits - a.hits || (a.name < b.name ? -1 : 1)),
    terms: terms.sort((a, b) => b.hits - a.hits || (a.term < b.term ? -1 : 1)),
  };
}
