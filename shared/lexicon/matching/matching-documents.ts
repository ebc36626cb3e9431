import { rowAt } from '../../arrays/rows';
import { top } from '../../arrays/top';
import { hitAmong, type Hit } from '../../browse/concordance';
import type { TextContext } from '../../corpus/derive';
import { matchCorpus } from '../../matcher/match-corpus';
import { matchesIn, matchesWhere } from '../../matcher/matches';
import { categoriesOf } from './report';
import type { MatchingRequest } from './requests';

export interface MatchingDocument {
  hits: number;
  /** The terms that match in it, in order of appearance. */
  terms: string[];
  /** Its first match, with the others in its line. */
  first: Hit;
}

export interface MatchingDocuments {
  total: number;
  documents: MatchingDocument[];
}

/** The documents with the most hits, of the whole lexicon or of one category. */
export async function matchingDocuments(
  context: TextContext,
  { entries, category, offset, limit }: MatchingRequest<'matchingDocuments'>,
): Promise<MatchingDocuments> {
  const { corpus } = context;
  const { starts } = corpus.documents;
  const isWanted = entries.map((entry) => category === undefined || categoriesOf(entry).includes(category));
  const matches = matchesWhere(await matchCorpus(context, entries), ({ entry }) => isWanted[entry]);
  const hits = new Float64Array(starts.length - 1).fill(-Infinity);
  for (let match = 0; match < matches.count; match++) {
    const document = rowAt(starts, matches.at(match).first);
    hits[document] = Math.max(0, hits[document]) + 1;
  }

  const documents = top(hits, offset + limit)
    .slice(offset)
    .map((document) => {
      const own = matchesIn(corpus, matches, document);
      const terms = new Set(own.map(({ entry }) => entries[entry].term));
      return { hits: own.length, terms: [...terms], first: hitAmong(corpus, own[0], matches) };
    });
  return { total: hits.reduce((sum, count) => sum + Number(count > 0), 0), documents };
}
