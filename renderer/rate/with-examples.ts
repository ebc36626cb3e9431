import { excerpt } from '#shared/corpus/excerpt';
import type { CorpusRef } from '#shared/protocol';
import type { StudyItem } from '#shared/ratings/study';
import { call } from '../engine';
import type { JobControls } from '../ui/use-job';

const EXAMPLES = 4;
/** Characters on either side of the match. */
const REACH = 160;

/** Gives each term its example sentences. Without a corpus it has none, and a keyphrase has its document instead. */
export async function withExamples<Item extends StudyItem>(
  items: Item[],
  corpus: CorpusRef | undefined,
  { signal, onProgress }: JobControls,
): Promise<Item[]> {
  if (!corpus) return items;
  const done: Item[] = [];
  for (const item of items) {
    onProgress({ stage: 'Gathering example sentences', fraction: done.length / items.length });
    const request = { corpus, term: item.term, limit: EXAMPLES, order: 'varied' as const };
    const hits = item.keyphrase ? [] : (await call('concordance', request, { signal })).hits;
    done.push({ ...item, examples: hits.map((hit) => excerpt(hit, REACH)) });
  }
  return done;
}
