import { defineStore } from 'pinia';
import { computed, shallowRef, watch } from 'vue';
import type { CorpusSummary } from '#shared/browse/summary';
import type { CorpusRef } from '#shared/corpus/corpus-ref';
import type { ImportedSource } from '#shared/engine/file-requests';
import type { ReadOptions } from '#shared/formats/tables/read-options';
import { created } from '#shared/record-parts';
import type { SourceRecord } from '#shared/storage/project-records';
import { UserError } from '#shared/user-error';
import { keepingFiles, offerUndo, releaseFiles } from '../db/stored-files';
import { useRecords } from '../db/use-records';
import { call } from '../engine';
import { useLongJob } from '../frame/long-jobs';
import { useProjects } from '../projects/store';
import { counted } from '../ui/counts';
import { stableComputed } from '../ui/stable-computed';
import { useJob, type JobControls } from '../ui/use-job';
import { removeSource, restoreSource } from './removing';
import { originOf, sift } from './sift';
import { SOURCE_ROLES, type SourceRole } from './source-roles';

const alreadyThere = (role: SourceRole, detail = '') =>
  new UserError(`Nothing was added: these documents are already ${SOURCE_ROLES[role].place}${detail}.`);

export const useCorpus = defineStore('corpus', () => {
  const projects = useProjects();
  const importing = useLongJob('The import');
  const indexing = useJob();
  const { records, put } = useRecords('sources', () => projects.current?.id);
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
  const corpus = stableComputed(() => (sources.value.length > 0 ? refTo(sources.value) : undefined));
  const contrasts = stableComputed(() => contrastSources.value.map((source) => refTo([source])));
  /** The corpus with all that its terms are measured against, as the calls that rank and explain take it. */
  const contrasted = stableComputed(() => {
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

  const findTwin = (id: string) => kept.value.find((source) => [source.sourceId, originOf(source)].includes(id));
  const changeSources = <Value>(stage: string, work: (controls: JobControls) => Promise<Value>) =>
    importing.run(stage, (controls) => keepingFiles(() => work(controls)));

  async function dropDuplicates(source: SourceRecord) {
    await changeSources('Dropping duplicates', async (controls) => {
      const sifted = await sift(source, kept.value, controls, false);
      await put(sifted.documents > 0 ? sifted : { ...source, deletedAt: Date.now() });
      const dropped = counted(source.documents - sifted.documents, 'document');
      offerUndo(`Dropped ${dropped} from “${source.name}”.`, () =>
        restoreSource(source, { wasKept: sifted.documents > 0 }),
      );
    });
  }

  /** Says whether the source was added. If not, and unless it was cancelled, `importError` has the reason. */
  async function add(role: SourceRole, importSource: (controls: JobControls) => Promise<ImportedSource>) {
    const projectId = projects.current?.id;
    if (projectId === undefined) return false;
    const added = await changeSources('Reading documents', async (controls) => {
      const { id: sourceId, ...details } = await importSource(controls);
      releaseFiles(sourceId);
      const twin = findTwin(sourceId);
      if (twin) {
        // The import has also put back Lexloom's copy, if that was lost.
        if (twin.sifted) await put(await sift(twin, kept.value, controls));
        if (indexing.error.value) void describe();
        throw alreadyThere(twin.role, `, as “${twin.name}”`);
      }
      const imported = { ...created(), projectId, role, sourceId, duplicates: 0, ...details };
      const source = await sift(imported, kept.value, controls);
      if (source.documents === 0) throw alreadyThere(role);
      await put(source);
      return true;
    });
    return added ?? false;
  }

  const importFiles = (role: SourceRole, paths: string[], options: ReadOptions) =>
    add(role, (controls) => call('importFiles', { paths, options }, controls));
  const importSample = () => add('corpus', (controls) => call('importSample', {}, controls));

  async function remove(source: SourceRecord) {
    await changeSources('Removing the source', async (controls) => {
      await removeSource(source, controls);
      offerUndo(`Removed “${source.name}”.`, () => restoreSource(source));
    });
  }

  /** Without a code, the language is detected. */
  async function setLanguage(code: string | undefined) {
    await projects.change({ language: code });
  }

  function dismissImportError() {
    importing.error.value = undefined;
  }

  watch(() => projects.current?.id, dismissImportError, { flush: 'sync' });
  watch(corpus, describe);

  return {
    ready,
    sources,
    contrastSources,
    trainingSources,
    corpus,
    contrasts,
    contrasted,
    language,
    summary,
    importProgress: importing.progress,
    importError: importing.error,
    cancelImport: importing.cancel,
    indexProgress: indexing.progress,
    indexError: indexing.error,
    cancelIndexing: indexing.cancel,
    importFiles,
    importSample,
    dismissImportError,
    describe,
    remove,
    dropDuplicates,
    setLanguage,
  };
});
