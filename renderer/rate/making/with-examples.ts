import type { CorpusRef } from '#shared/corpus/corpus-ref';
import type { StudyItem } from '#shared/ratings/study';
import { call } from '../../engine';
import type { JobControls } from '../../ui/use-job';

/** Gives each term its example sentences. Without a corpus it has none, and what comes from a document keeps its own. */
export async function withExamples<Item extends StudyItem>(
  items: Item[],
  corpus: CorpusRef | undefined,
  { signal, onProgress }: JobControls,
): Promise<Item[]> {
  if (!corpus) return items;
  const done: Item[] = [];
  for (const item of items) {
    onProgress({ stage: 'Gathering example sentences', fraction: done.length / items.length });
    const examples =
      (item.keyphrase ?? item.source)
        ? item.examples
        : await call('studyExamples', { corpus, term: item.term }, { signal });
    done.push({ ...item, examples });
  }
  return done;
}
