import { excerpt } from '#shared/corpus/excerpt';
import type { CorpusRef } from '#shared/protocol';
import type { StudyItem } from '#shared/ratings/study';
import { call } from '../engine';
import type { JobControls } from '../ui/use-job';

const EXAMPLES = 4;
/** Characters on either side of the match. */
const REACH = 160;

/** Gives each term its example sentences. Without a corpus it has none. */
export async function gatherItems(
  terms: string[],
  corpus: CorpusRef | undefined,
  { signal, onProgress }: JobControls,
): Promise<StudyItem[]> {
  const items: StudyItem[] = [];
  for (const term of terms) {
    onProgress({ stage: 'Gathering example sentences', fraction: items.length / terms.length });
    const found = corpus && (await call('concordance', { corpus, term, limit: EXAMPLES, order: 'varied' }, { signal }));
    items.push({ id: crypto.randomUUID(), term, examples: found?.hits.map((hit) => excerpt(hit, REACH)) ?? [] });
  }
  return items;
}
