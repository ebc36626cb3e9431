import { spanAt } from '../../browse/concordance';
import type { Corpus } from '../../corpus/corpus';
import type { Context } from '../../corpus/derive';
import { countWords, documentAt } from '../../corpus/stored-documents';
import type { Page } from '../../files/pages';
import { matchLexicon, patternAt, type Matches } from '../../lexicon/matching/match';
import type { MatchEntry } from '../../lexicon/matching/match-entry';
import type { TaggedDocument } from './format';
import { taggedFormats } from './formats';
import type { TaggingRequest } from './requests';

/** A page ends with the document that takes it past either, so memory stays flat for any size of corpus. */
const PAGE_TOKENS = 200_000;
const PAGE_DOCUMENTS = 20_000;

/** One page of the export, from the document `from` on. */
export async function tagDocuments(
  context: Context,
  { entries, format, unmatched, from }: TaggingRequest<'tagDocuments'>,
): Promise<Page> {
  const matches = await matchLexicon(context, entries);
  const { starts } = context.corpus.documents;
  const count = starts.length - 1;
  const documents: TaggedDocument[] = [];
  let next = from;
  for (let tokens = 0; next < count && tokens < PAGE_TOKENS && documents.length < PAGE_DOCUMENTS; next++) {
    if (!unmatched && matches.offsets[next] === matches.offsets[next + 1]) continue;
    documents.push(tag(context.corpus, entries, matches, next));
    tokens += starts[next + 1] - starts[next];
  }
  context.job.report({ stage: 'Writing documents', fraction: next / count });
  const categories = [...new Set(entries.flatMap((entry) => entry.categories ?? []))].sort();
  return {
    content: taggedFormats[format].write(documents, {
      categories,
      columns: context.corpus.columns.names,
      isFirst: from === 0,
      isLast: next === count,
    }),
    next: next < count ? next : undefined,
  };
}

function tag(corpus: Corpus, entries: MatchEntry[], matches: Matches, document: number): TaggedDocument {
  const { starts } = corpus.documents;
  const whole = documentAt(corpus, document);
  const first = matches.offsets[document];
  const tags = Array.from(matches.places.subarray(first, matches.offsets[document + 1]), (place, i) => {
    const { entry, length } = patternAt(matches, first + i);
    const { term, categories = [], weight, contextual = false } = entries[entry];
    const [start, end] = spanAt(corpus, place, length);
    return { start, end, match: whole.text.slice(start, end), term, categories, weight, dependsOnContext: contextual };
  });
  return { ...whole, words: countWords(corpus, starts[document], starts[document + 1]), matches: tags };
}
