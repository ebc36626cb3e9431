import { sum } from 'd3-array';
import type { TextContext } from '../../corpus/derive';
import { wordsInside } from '../../matcher/hits';
import { matchCorpus } from '../../matcher/match-corpus';
import type { MatchEntry } from '../../matcher/match-entry';
import type { Matches } from '../../matcher/matches';
import { streamMatches, type Stream } from '../../matcher/stream';
import { explainSilences, silenceOf } from './explain-silence';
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

/** Counts the matches of a corpus, whole or batch after batch. */
class Reporter {
  readonly #all = new Counter();
  readonly #byTerm: Counter[];
  readonly #byCategory: Map<string, Counter>;
  #documents = 0;

  constructor(private readonly entries: readonly MatchEntry[]) {
    this.#byTerm = entries.map(() => new Counter());
    this.#byCategory = new Map([...new Set(entries.flatMap(categoriesOf))].map((name) => [name, new Counter()]));
  }

  /** `starts` has the first token of each document, and the total last. */
  add({ count, at }: Matches, starts: Uint32Array): void {
    for (let match = 0, own = 0; match < count; match++) {
      const { entry, first } = at(match);
      while (first >= starts[own + 1]) own++;
      const document = this.#documents + own;
      this.#all.add(document);
      this.#byTerm[entry].add(document);
      for (const name of categoriesOf(this.entries[entry])) this.#byCategory.get(name)?.add(document);
    }
    this.#documents += starts.length - 1;
  }

  /** The places of the entries without a hit. */
  get silent(): number[] {
    return [...this.entries.keys()].filter((entry) => this.#byTerm[entry].hits === 0);
  }

  report(words: { all: number; matched: number }, silences: ReadonlyMap<number, Silence>): MatchReport {
    const terms = this.entries.map(({ term }, i): TermTally => ({
      term,
      ...this.#byTerm[i].tally,
      ...(silences.has(i) && { silence: silences.get(i) }),
    }));
    const contextual = sum(terms, ({ hits }, i) => (this.entries[i].contextual ? hits : 0));
    return {
      corpus: { documents: this.#documents, words: words.all },
      matched: { ...this.#all.tally, words: words.matched, contextual },
      categories: [...this.#byCategory]
        .map(([name, { tally }]) => ({ name, ...tally }))
        .sort((a, b) => b.hits - a.hits || (a.name < b.name ? -1 : 1)),
      terms: terms.sort((a, b) => b.hits - a.hits || (a.term < b.term ? -1 : 1)),
    };
  }
}

export async function matchReport(
  context: TextContext,
  { entries }: MatchingRequest<'matchReport'>,
): Promise<MatchReport> {
  const { corpus } = context;
  const matches = await matchCorpus(context, entries);
  const reporter = new Reporter(entries);
  reporter.add(matches, corpus.documents.starts);
  const silences = await explainSilences(context, entries, matches, reporter.silent);
  return reporter.report({ all: corpus.wordCount, matched: wordsInside(corpus, matches) }, silences);
}

/** The same report without an index. Saying why terms are silent takes a second matcher, and so is a choice. */
export async function streamedReport(stream: Stream, withSilences: boolean): Promise<MatchReport> {
  const { entries } = stream;
  const reporter = new Reporter(entries);
  const words = { all: 0, matched: 0 };
  const losses = new Uint8Array(entries.length);
  const fits = new Uint8Array(entries.length);
  for await (const batch of streamMatches(stream, { looseFits: withSilences })) {
    reporter.add(batch.matches, batch.documentStarts);
    words.all += sum(batch.words);
    words.matched += batch.matchedWords;
    batch.matches.losses.forEach((bits, entry) => (losses[entry] |= bits));
    batch.looseFits?.forEach((own, entry) => (fits[entry] |= own));
  }
  const silent = withSilences ? reporter.silent : [];
  return reporter.report(words, new Map(silent.map((i) => [i, silenceOf(entries[i], losses[i], fits[i] === 1)])));
}
