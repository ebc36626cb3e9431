import { greatest, range, rollup } from 'd3-array';
import { stringAt } from '../arrays/string-table';
import { groupsIn } from '../browse/column-values';
import type { Corpus } from '../corpus/corpus';
import type { Context } from '../corpus/derive';
import { wordsOf } from '../corpus/find-term';
import { displayWeight } from '../corpus/spelling';
import { UserError } from '../user-error';
import { extractorOf, keyphrasesOf } from './extract';
import type { KeyphraseRequest } from './requests';

const PAGE = 2000;
const MAX_GROUPS = 200;

export interface SharedKeyphrase {
  phrase: string;
  /** How many documents have it as a keyphrase: in all, and in each group. */
  documents: number;
  byGroup: number[];
}

/** The keyphrases that two or more documents have, in any inflection, the most widely shared first. */
export async function sharedKeyphrases(context: Context, request: KeyphraseRequest<'sharedKeyphrases'>) {
  const { corpus } = context;
  const total = corpus.documents.starts.length - 1;
  const labels = request.by === undefined ? [] : labelsOf(corpus, request.by);
  const sizes = rollup(labels, ({ length }) => length, String);
  if (sizes.size > MAX_GROUPS)
    throw new UserError(`"${request.by}" has over ${MAX_GROUPS} values, too many to group by.`);
  const names = [...sizes.keys()].filter(Boolean).sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));

  const extract = await extractorOf(context, request);
  const found = new Map<string, { documents: number[]; spellings: string[] }>();
  for (const from of range(0, total, PAGE)) {
    const page = await keyphrasesOf(context, extract, range(from, Math.min(total, from + PAGE)), request.perDocument);
    for (const { document, keyphrases } of page) {
      for (const { phrase } of keyphrases) {
        const key = wordsOf(corpus, phrase)?.join() ?? phrase;
        const own = found.get(key) ?? { documents: [], spellings: [] };
        found.set(key, own);
        if (own.documents.at(-1) !== document) own.documents.push(document);
        own.spellings.push(phrase);
      }
    }
  }

  const keyphrases = [...found.values()]
    .filter(({ documents }) => documents.length > 1)
    .sort((a, b) => b.documents.length - a.documents.length)
    .slice(0, request.limit)
    .map(({ documents, spellings }): SharedKeyphrase => {
      const weights = rollup(spellings, (same) => same.length * displayWeight(same[0]), String);
      const counts = rollup(
        documents,
        ({ length }) => length,
        (document) => labels[document],
      );
      return {
        phrase: greatest(weights, ([, weight]) => weight)?.[0] ?? '',
        documents: documents.length,
        byGroup: names.map((name) => counts.get(name) ?? 0),
      };
    });
  return { keyphrases, groups: names.map((name) => ({ name, documents: sizes.get(name) ?? 0 })) };
}

/** Each document's value in a column, or the year of its date. */
function labelsOf(corpus: Corpus, by: string): string[] {
  const { starts, dates } = corpus.documents;
  if (by === 'year' && !corpus.columns.names.includes(by)) {
    const years = range(starts.length - 1).map((document) => stringAt(dates, document).slice(0, 4));
    if (!years.some(Boolean)) throw new UserError('No document has a date.');
    return years;
  }
  const { values, groupOf } = groupsIn(corpus, by);
  return Array.from(groupOf, (group) => values[group] ?? '');
}
