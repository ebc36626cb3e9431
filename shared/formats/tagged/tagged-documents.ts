import { columnNames } from '../../corpus/column-names';
import type { TextContext } from '../../corpus/derive';
import type { Page, Written } from '../../files/pages';
import { findHits, pageOf, type MatchedDocuments } from '../../matcher/hits';
import type { MatchEntry } from '../../matcher/match-entry';
import { streamMatches, type Stream } from '../../matcher/stream';
import type { TaggedDocument } from './format';
import { taggedFormats } from './formats';
import type { TaggingRequest } from './requests';

type Tagging = Pick<TaggingRequest<'tagDocuments'>, 'format' | 'unmatched'>;

/** A page ends with the document that takes it past either, so memory stays flat for any size of corpus. */
const PAGE_TOKENS = 200_000;
const PAGE_DOCUMENTS = 20_000;
const NONE: readonly string[] = [];

const categoriesIn = (entries: readonly MatchEntry[]) =>
  [...new Set(entries.flatMap((entry) => entry.categories ?? []))].sort();

/** One page of the export, from the document `from` on. */
export async function tagDocuments(
  context: TextContext,
  { entries, format, unmatched, from }: TaggingRequest<'tagDocuments'>,
): Promise<Page> {
  const { corpus, job } = context;
  const hits = await findHits(context, entries);
  const { starts } = corpus.documents;
  const count = starts.length - 1;
  let next = from;
  for (let tokens = 0, documents = 0; next < count && tokens < PAGE_TOKENS && documents < PAGE_DOCUMENTS; next++) {
    if (!unmatched && hits.offsets[next] === hits.offsets[next + 1]) continue;
    documents++;
    tokens += starts[next + 1] - starts[next];
  }
  job.report({ stage: 'Writing documents', fraction: next / count });
  return {
    content: taggedFormats[format].write(tagged(pageOf(corpus, hits, from, next), entries, unmatched), {
      categories: categoriesIn(entries),
      columns: corpus.columns.names,
      isFirst: from === 0,
      isLast: next === count,
    }),
    next: next < count ? next : undefined,
  };
}

/** The whole export in parts, without an index. */
export async function* streamTagged(stream: Stream, { format, unmatched }: Tagging): AsyncGenerator<Written> {
  const { write } = taggedFormats[format];
  const categories = categoriesIn(stream.entries);
  const columns = await columnNames(stream, format !== 'jsonl');
  let isFirst = true;
  for await (const batch of streamMatches(stream)) {
    columns.add(batch.documents);
    const documents = tagged(batch, stream.entries, unmatched);
    if (documents.length === 0) continue;
    yield write(documents, { categories, columns: columns.names, isFirst, isLast: false });
    isFirst = false;
  }
  yield write([], { categories, columns: columns.names, isFirst, isLast: true });
}

function tagged(part: MatchedDocuments, entries: readonly MatchEntry[], unmatched: boolean): TaggedDocument[] {
  const { offsets, matches } = part;
  const documents: TaggedDocument[] = [];
  for (let i = 0; i < part.count; i++) {
    if (!unmatched && offsets[i] === offsets[i + 1]) continue;
    const { id, title, date, text, columns } = part.documentAt(i);
    const own: TaggedDocument['matches'] = [];
    for (let match = offsets[i]; match < offsets[i + 1]; match++) {
      const { entry, start, end } = matches.at(match);
      const { term, categories = NONE, weight, contextual = false } = entries[entry];
      own.push({ start, end, match: text.slice(start, end), term, categories, weight, dependsOnContext: contextual });
    }
    documents.push({ id, title, date, text, columns, words: part.wordsIn(i), matches: own });
  }
  return documents;
}
