import type { Context } from '../../corpus/derive';
import { checkpoint } from '../../job';
import { goldOfSources } from '../../keyphrases/examples';
import { placePhrases } from '../../keyphrases/review/place-phrases';
import type { KeyphraseView } from '../../ratings/gold/keyphrase-views';
import { UserError } from '../../user-error';
import type { Comparison } from '../analysis';
import { byKey, type Matcher } from '../matching';

const DOCUMENTS_PER_TURN = 100;

/** A document's gold keyphrases in each view, and all that were judged if that is known. Both are keys. */
export interface GoldDocument {
  document: number;
  gold: Record<KeyphraseView, ReadonlySet<string>>;
  rated?: ReadonlySet<string>;
  /** How the gold set spells each key. */
  spellings: ReadonlyMap<string, string>;
}

/** One for each document that has gold keyphrases. */
export async function goldDocumentsOf(
  context: Context,
  comparison: Comparison,
  matcher: Matcher,
): Promise<GoldDocument[]> {
  const { host, corpus, job } = context;
  const { starts } = corpus.documents;
  const given: Comparison['documents'] = comparison.documents ?? (await goldOfSources(host, comparison.corpus.sources));
  const answers: GoldDocument[] = [];
  for (const [i, { document, keyphrases, rated }] of given.entries()) {
    if (i % DOCUMENTS_PER_TURN === 0)
      await checkpoint(job, { stage: 'Placing keyphrases', fraction: i / given.length });
    if (document >= starts.length - 1) throw new UserError('The gold set has a document that the corpus lacks.');
    const spellings = byKey(matcher, keyphrases);
    const all = new Set(spellings.keys());
    if (all.size === 0) continue;
    const present = matcher.occurring(all, starts[document], starts[document + 1]);
    const candidates = placePhrases(corpus, { document, keyphrases })
      .filter(({ candidate }) => candidate)
      .map(({ phrase }) => matcher.keyOf(phrase));
    answers.push({
      document,
      spellings,
      gold: { all, present, candidate: new Set(candidates.filter((key) => present.has(key))) },
      rated: rated && new Set([...all, ...rated.map(matcher.keyOf)]),
    });
  }
  if (answers.length === 0)
    throw new UserError('No document has gold keyphrases, so there is nothing to compare with.');
  if (answers.every(({ gold }) => gold.present.size === 0)) {
    throw new UserError('No gold keyphrase occurs in its document. Check that the two belong together.');
  }
  return answers;
}
