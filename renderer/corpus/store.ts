import { defineStore } from 'pinia';
import { computed, shallowRef, watch } from 'vue';
import type { CorpusSummary } from '#shared/corpus/summary';
import type { ReadOptions } from '#shared/formats/read-options';
import type { CorpusRef } from '#shared/protocol';
import type { ImportedSource } from '#shared/source-protocol';
import { UserError } from '#shared/user-error';
import { created, type SourceRecord } from '../db/records';
import { useRecords } from '../db/use-records';
import { call } from '../engine';
import { useProjects } from '../projects/store';
import { counted } from '../ui/counts';
import { notify } from '../ui/notices';
import { steady } from '../ui/steady';
import { useJob, type JobControls } from '../ui/use-job';

export type SourceRole = SourceRecord['role'];

/** The rows of a file that have one of some labels, and where they go. */
export interface LabelledPart {
  role: SourceRole;
  labels: string[];
}

export const SOURCE_ROLES: Record<SourceRole, { adding: string; place: string }> = {
  corpus: { adding: 'Add to the corpus', place: 'in the corpus' },
  contrast: { adding: 'Add a contrast corpus', place: 'a contrast corpus' },
  training: { adding: 'Add text to train on', place: 'text to train on' },
};

export const useCorpus = defineStore('corpus', () => {
  const projects = useProjects();
  const importing = useJob();
  const indexing = useJob();
  const { records, put } = useRecords('sources', { field: 'projectId', id: () => projects.current?.id });
  const summary = shallowRef<CorpusSummary>();

  /** False until the sources of the current project have been read. */
  const ready = computed(() => records.value !== undefined);
  const kept = computed(() =>
    (records.value ?? []).filter(({ deletedAt }) => deletedAt === undefined).sort((a, b) => a.createdAt - b.createdAt),
  );
  const sources = computed(() => kept.value.filter(({ role }) => role === 'corpus'));
  const contrastSources = computed(() => kept.value.filter(({ role }) => role === 'contrast'));
  const trainingSources = computed(() => kept.value.filter(({ role }) => role === 'training'));
  const language = computed(() => projects.current?.language);

  const refTo = (parts: SourceRecord[]): CorpusRef => ({
    sources: parts.map(({ sourceId }) => sourceId),
    language: language.value,
  });
  /** What engine calls take as `corpus`; absent until something is imported. */
  const corpus = steady(() => (sources.value.length > 0 ? refTo(sources.value) : undefined));
  const contrasts = steady(() => contrastSources.value.map((source) => refTo([source])));
  /** The corpus with all that its terms are measured against, as the calls that rank and explain take it. */
  const comparison = steady(() => {
    const trainOn = trainingSources.value.length > 0 ? refTo(trainingSources.value) : undefined;
    const vectors = { file: projects.current?.vectors?.id, trainOn };
    return corpus.value && { corpus: corpus.value, contrasts: contrasts.value, vectors };
  });

  /** Builds the index, or finds it in the cache, so that the other screens answer at once. */
  async function describe() {
    summary.value = undefined;
    indexing.cancel();
    const request = corpus.value && { corpus: corpus.value };
    if (!request) return;
    const described = await indexing.run('Reading the corpus', (controls) => call('describeCorpus', request, controls));
    if (described) summary.value = described;
  }

  const findTwin = (sourceId: string) =>
    kept.value.find((source) => source.sourceId === sourceId || source.sifted?.from === sourceId);

  /** A source with those that it continues. Each contrast corpus stands alone. */
  function inCorpus({ role, createdAt, sourceId, sifted }: SourceRecord) {
    const earlier = kept.value.filter(
      (other) => role !== 'contrast' && other.role === role && other.createdAt < createdAt,
    );
    return { source: sifted?.from ?? sourceId, after: earlier.map((other) => other.sourceId) };
  }

  async function sift(source: SourceRecord, keepDuplicates: boolean, controls: JobControls): Promise<SourceRecord> {
    const request = { ...inCorpus(source), keepDuplicates };
    const { id: sourceId, documents } = await call('dropRepeats', request, controls);
    return { ...source, sourceId, documents, sifted: { from: request.source, keepDuplicates } };
  }

  /** The source with its duplicates counted, and without the documents that the corpus already has. */
  async function withoutCopies(source: SourceRecord, controls: JobControls): Promise<SourceRecord> {
    const { copies, duplicates } = await call('countRepeats', inCorpus(source), controls);
    if (copies === 0) return { ...source, duplicates };
    const { place } = SOURCE_ROLES[source.role];
    if (copies === source.documents) throw new UserError(`Nothing was added: these documents are already ${place}.`);
    const warnings = [`Left out as already ${place}: ${counted(copies, 'document')}.`, ...source.warnings];
    return sift({ ...source, duplicates, warnings }, true, controls);
  }

  async function dropDuplicates(source: SourceRecord) {
    await importing.run('Dropping duplicates', async (controls) => {
      const sifted = await sift(source, false, controls);
      await put(sifted.documents > 0 ? { ...sifted, duplicates: 0 } : { ...source, deletedAt: Date.now() });
      const dropped = counted(source.documents - sifted.documents, 'document');
      notify(`Dropped ${dropped} from “${source.name}”.`, { label: 'Undo', run: () => put(source) });
    });
  }

  /** Says whether the source was added. If not, and unless it was cancelled, `importError` has the reason. */
  async function add(role: SourceRole, importSource: (controls: JobControls) => Promise<ImportedSource>) {
    const projectId = projects.current?.id;
    if (projectId === undefined) return false;
    const added = await importing.run('Reading documents', async (controls) => {
      const { id: sourceId, ...details } = await importSource(controls);
      const twin = findTwin(sourceId);
      if (twin) {
        const { place } = SOURCE_ROLES[twin.role];
        // The import has also put back Lexloom's copy, if that was lost.
        if (indexing.error.value) {
          if (twin.sifted) await put(await sift(twin, twin.sifted.keepDuplicates, controls));
          void describe();
        }
        throw new UserError(`Nothing was added: these documents are already ${place}, as “${twin.name}”.`);
      }
      await put(await withoutCopies({ ...created(), projectId, role, sourceId, duplicates: 0, ...details }, controls));
      return true;
    });
    return added ?? false;
  }

  const importFiles = (role: SourceRole, paths: string[], options: ReadOptions) =>
    add(role, (controls) => call('importFiles', { paths, options }, controls));
  const importSample = () => add('corpus', (controls) => call('importSample', {}, controls));

  async function remove(source: SourceRecord) {
    await put({ ...source, deletedAt: Date.now() });
    notify(`Removed “${source.name}”.`, { label: 'Undo', run: () => findTwin(source.sourceId) ?? put(source) });
  }

  /** Without a code, the language is detected. */
  async function setLanguage(code: string | undefined) {
    await projects.change({ language: code });
  }

  function dismissImportError() {
    importing.error.value = undefined;
  }

  watch(
    () => projects.current?.id,
    () => {
      importing.cancel();
      dismissImportError();
    },
    // At once, or it would cancel an import that starts just after a project is created.
    { flush: 'sync' },
  );
  watch(corpus, describe);

  return {
    ...{ ready, sources, contrastSources, trainingSources, corpus, contrasts, comparison, language, summary },
    importProgress: importing.progress,
    importError: importing.error,
    cancelImport: importing.cancel,
    indexProgress: indexing.progress,
    indexError: indexing.error,
    cancelIndexing: indexing.cancel,
    ...{ importFiles, importSample, dismissImportError, describe, remove, dropDuplicates, setLanguage },
  };
});
