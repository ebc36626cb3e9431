import { derive, type TextContext } from '../../corpus/derive';
import { countWords } from '../../corpus/stored-documents';
import { findHits } from '../../matcher/hits';
import type { MatchEntry } from '../../matcher/match-entry';
import { UserError } from '../../user-error';
import { categoriesIn } from '../categories';

/** What every analysis starts from: the categories, the hits, and each document's length in words. */
export async function countedIn(context: TextContext, entries: readonly MatchEntry[]) {
  const { names, ofEntry } = categoriesIn(entries);
  const found = await findHits(context, entries);
  const words = await derive(context, ['words of documents'], ({ corpus }) => {
    const { starts } = corpus.documents;
    return starts.subarray(1).map((end, document) => countWords(corpus, starts[document], end));
  });
  function categoryNamed(name: string): number {
    if (!names.includes(name)) throw new UserError(`The lexicon has no category "${name}".`);
    return names.indexOf(name);
  }
  /** One document's hits that count, by entry. */
  function usesIn(document: number, countNegated: boolean): Map<number, number> {
    const uses = new Map<number, number>();
    for (let match = found.offsets[document]; match < found.offsets[document + 1]; match++) {
      const { entry } = found.matches.at(match);
      if (countNegated || !found.isNegated[match]) uses.set(entry, (uses.get(entry) ?? 0) + 1);
    }
    return uses;
  }
  return { ...found, names, ofEntry, words, categoryNamed, usesIn };
}

export type Counted = Awaited<ReturnType<typeof countedIn>>;
