import { stringAt } from '../arrays/string-table';
import type { CorpusText } from '../corpus/corpus';
import type { TextContext } from '../corpus/derive';
import { countWords, textOf } from '../corpus/stored-documents';
import { titled } from '../document';
import { findMatches } from '../matcher/match-corpus';
import { placesOf } from '../matcher/matches';
import type { Span } from '../matcher/tokenised';
import { Kind, tokenize } from '../text/tokenize';
import { hasValue } from './column-values';
import { hitsOf } from './concordance';
import type { BrowseRequest } from './requests';

export interface ListedDocument {
  /** Its place in the corpus. */
  document: number;
  id: string;
  /** Empty where it has none. */
  title: string;
  date: string;
  words: number;
  /** The first match of the search in its sentence, or else the opening. */
  excerpt: { before: string; match: string; after: string };
}

export interface DocumentPage {
  /** The documents that match, on all pages. */
  total: number;
  documents: ListedDocument[];
}

const OPENING_LENGTH = 300;
const CHARACTERS_BEFORE_MATCH = 30;

/** A page of the documents that hold every word and "quoted phrase" of the query, in any inflection. */
export async function listDocuments(
  context: TextContext,
  request: BrowseRequest<'listDocuments'>,
): Promise<DocumentPage> {
  const { corpus } = context;
  const { query, where, offset, limit } = request;
  const { starts } = corpus.documents;
  const found = await Promise.all(termsOf(query).map((term) => findMatches(context, [{ term, forms: 'all' }])));
  const terms = found.map(placesOf);

  // For each term, its first occurrence that is not before the document in hand.
  const next = terms.map(() => 0);
  const isWanted = where && hasValue(corpus, where);
  const page: DocumentPage = { total: 0, documents: [] };
  for (let document = 0; document + 1 < starts.length; document++) {
    let matches = isWanted?.(document) ?? true;
    for (let i = 0; i < terms.length && matches; i++) {
      const places = terms[i];
      while (next[i] < places.length && places[next[i]] < starts[document]) next[i]++;
      matches = next[i] < places.length && places[next[i]] < starts[document + 1];
    }
    if (!matches || page.total++ < offset || page.documents.length === limit) continue;
    const excerpt = terms.length > 0 ? excerptAt(corpus, found[0].at(next[0])) : openingOf(corpus, document);
    page.documents.push({ ...describe(corpus, document), excerpt });
  }
  return page;
}

function termsOf(query: string): string[] {
  return query.split(/["“”«»]/).flatMap((part, place) => {
    const words: string[] = [];
    tokenize(part, (token, _start, kind) => kind !== Kind.punctuation && words.push(token));
    const isQuoted = place % 2 === 1 && words.length > 0;
    return isQuoted ? [part] : words;
  });
}

function describe(corpus: CorpusText, document: number) {
  const { documents } = corpus;
  const [id, title, date] = [documents.ids, documents.titles, documents.dates].map((table) =>
    stringAt(table, document),
  );
  return {
    document,
    id,
    title,
    date,
    words: countWords(corpus, documents.starts[document], documents.starts[document + 1]),
  };
}

function excerptAt(corpus: CorpusText, span: Span) {
  const [{ before, match, after }] = hitsOf(corpus, [span]);
  const isLong = before.length > CHARACTERS_BEFORE_MATCH;
  return { before: isLong ? before.slice(-CHARACTERS_BEFORE_MATCH).replace(/^\S*\s?/, '… ') : before, match, after };
}

function openingOf(corpus: CorpusText, document: number) {
  const { titles } = corpus.documents;
  const after = textOf(corpus, document, OPENING_LENGTH);
  const heading = titled({ title: stringAt(titles, document), text: '' });
  return { before: '', match: '', after: after.startsWith(heading) ? after.slice(heading.length) : after };
}
