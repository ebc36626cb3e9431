import type { Context } from '../../corpus/derive';
import { countWords } from '../../corpus/stored-documents';
import { matchCorpus } from '../../matcher/match-corpus';
import type { MatchEntry } from '../../matcher/match-entry';
import { explainSilences } from './explain-silence';
import type { MatchingRequest } from './requests';
import type { Silence } from './silences';

export interface Tally {
  hits: number;
  documents: number;
}

export interface TermTally extends Tally {
  term: string;
  silence?: Silence;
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
  const matches = await matchCorpus(context, entries);
  const { starts } = corpus.documents;
  const all = new Counter();
  const byTerm = entries.map(() => new Counter());
  const byCategory = new Map([...new Set(entries.flatMap(categoriesOf))].map((name) => [name, new Counter()]));
  const matched = { words: 0, contextual: 0 };

  for (let match = 0, document = 0, counted = 0; match < matches.count; match++) {
    const { entry, first, last } = matches.at(match);
    while (first >= starts[document + 1]) document++;
    all.add(document);
    byTerm[entry].add(document);
    for (const name of categoriesOf(entries[entry])) byCategory.get(name)?.add(document);
    if (entries[entry].contextual) matched.contextual++;
    // Two matches may share a word.
    matched.words += countWords(corpus, Math.max(first, counted), last + 1);
    counted = last + 1;
  }

  const silent = [...entries.keys()].filter((entry) => byTerm[entry].hits === 0);
  const silences = await explainSilences(context, entries, matches, silent);
  const terms = entries.map(({ term }, i): TermTally => ({
    term,
    ...byTerm[i].tally,
    ...(silences.has(i) && { silence: silences.get(i) }),
  }));
  return {
    corpus: { documents: starts.length - 1, words: corpus.wordCount },
    matched: { ...all.tally, ...matched },
    categories: [...byCategory]
      .map(([name, { tally }]) => ({ name, ...tally }))
      .sort((a, b) => b.hits - a.hits || (a.name < b.name ? -1 : 1)),
    terms: terms.sort((a, b) => b.hits - a.hits || (a.term < b.term ? -1 : 1)),
  };
}
