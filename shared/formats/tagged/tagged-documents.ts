import type { Corpus } from '../../corpus/corpus';
import type { Context } from '../../corpus/derive';
import { countWords, documentAt } from '../../corpus/stored-documents';
import type { Page } from '../../files/pages';
import { matchCorpus, matchesIn } from '../../matcher/match-corpus';
import type { MatchEntry } from '../../matcher/match-entry';
import type { Match } from '../../matcher/matcher';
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
  const matches = await matchCorpus(context, entries);
  const { starts } = context.corpus.documents;
  const count = starts.length - 1;
  const documents: TaggedDocument[] = [];
  let next = from;
  for (let tokens = 0; next < count && tokens < PAGE_TOKENS && documents.length < PAGE_DOCUMENTS; next++) {
    const own = matchesIn(context.corpus, matches, next);
    if (!unmatched && own.length === 0) continue;
    documents.push(tag(context.corpus, entries, own, next));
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

function tag(corpus: Corpus, entries: MatchEntry[], matches: Match[], document: number): TaggedDocument {
  const { starts } = corpus.documents;
  const whole = documentAt(corpus, document);
  const tags = matches.map(({ entry, start, end }) => {
    const { term, categories = [], weight, contextual = false } = entries[entry];
    return { start, end, match: whole.text.slice(start, end), term, categories, weight, dependsOnContext: contextual };
  });
  return { ...whole, words: countWords(corpus, starts[document], starts[document + 1]), matches: tags };
}
