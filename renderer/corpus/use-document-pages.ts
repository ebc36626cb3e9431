import { shallowReactive, shallowRef, watch } from 'vue';
import type { ListedDocument } from '#shared/browse/list-documents';
import type { BrowseRequest } from '#shared/browse/requests';
import { call } from '../engine';
import { messageOf } from '../ui/notices';
import { useCorpus } from './store';

type Where = BrowseRequest<'listDocuments'>['where'];

const PAGE = 50;

/** The documents that match a query, fetched a page at a time as rows come into view. */
export function useDocumentPages(query: () => string, filter: () => Where, titles: boolean) {
  const corpus = useCorpus();
  /** The last search stays until the next has its first page, so that typing does not flicker. */
  const found = shallowRef<ReturnType<typeof search>>();
  const error = shallowRef<string>();

  function search(text: string, where: Where, signal: AbortSignal) {
    const rows = shallowReactive(new Map<number, ListedDocument>());
    const pages = new Set<number>();
    const results = shallowReactive({ query: text, where, total: 0, rows, need });

    async function need(row: number) {
      const offset = row - (row % PAGE);
      if (pages.has(offset) || !corpus.corpus) return;
      pages.add(offset);
      try {
        const page = await call(
          'listDocuments',
          { corpus: titles ? { ...corpus.corpus, titles } : corpus.corpus, query: text, where, offset, limit: PAGE },
          { signal },
        );
        page.documents.forEach((document, i) => rows.set(offset + i, document));
        results.total = page.total;
      } catch (failure) {
        if (!signal.aborted) error.value = messageOf(failure);
      }
    }
    return results;
  }

  watch(
    [query, filter, () => corpus.summary],
    async ([text, where, summary], _, onCleanup) => {
      error.value = undefined;
      if (!summary) {
        found.value = undefined;
        return;
      }
      const controller = new AbortController();
      onCleanup(() => {
        controller.abort();
      });
      const results = search(text, where, controller.signal);
      await results.need(0);
      if (!controller.signal.aborted) found.value = results;
    },
    { immediate: true },
  );

  return { found, error };
}
