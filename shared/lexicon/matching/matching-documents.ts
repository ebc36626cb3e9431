import { top } from '../../arrays/top';
import { hitsAt, type Hit } from '../../browse/concordance';
import type { Context } from '../../corpus/derive';
import { matchLexicon, patternAt } from './match';
import { categoriesOf } from './report';
import type { MatchingRequest } from './requests';

export interface MatchingDocument {
  hits: number;
  /** The terms that match in it, in order of appearance. */
  terms: string[];
  /** Its first match, and the spelling of the lexicon that made it. */
  first: Hit;
  spelling: string;
}

export interface MatchingDocuments {
  total: number;
  documents: MatchingDocument[];
}

/** The documents with the most hits, of the whole lexicon or of one category. */
export async function matchingDocuments(
  context: Context,
  { entries, category, offset, limit }: MatchingRequest<'matchingDocuments'>,
): Promise<MatchingDocuments> {
  const matches = await matchLexicon(context, entries);
  const { offsets, places } = matches;
  const isWanted = entries.map((entry) => category === undefined || categoriesOf(entry).includes(category));
  function wantedIn(document: number): number[] {
    const wanted = [];
    for (let match = offsets[document]; match < offsets[document + 1]; match++) {
      if (isWanted[patternAt(matches, match).entry]) wanted.push(match);
    }
    return wanted;
  }

  const hits = new Float64Array(offsets.length - 1).map((_, document) => wantedIn(document).length || -Infinity);
  const documents = top(hits, offset + limit)
    .slice(offset)
    .map((document) => {
      const own = wantedIn(document);
      const { spelling, length } = patternAt(matches, own[0]);
      const [first] = hitsAt(context.corpus, Uint32Array.of(places[own[0]]), length);
      const terms = new Set(own.map((match) => entries[patternAt(matches, match).entry].term));
      return { hits: own.length, terms: [...terms], first, spelling };
    });
  return { total: hits.reduce((sum, count) => sum + Number(count > 0), 0), documents };
}
