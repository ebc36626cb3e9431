import { basename, dirname, join, sep } from 'node:path';
import type { FileHandlers, ImportedSource } from '#shared/engine/file-requests';
import { wholeText } from '#shared/files/text-chunks';
import { countLabels } from '#shared/formats/documents/labels';
import { previewOf } from '#shared/formats/documents/preview';
import { formats } from '#shared/formats/documents/readers';
import { shown } from '#shared/formats/layout/layout';
import type { ReadOptions } from '#shared/formats/tables/read-options';
import type { Job } from '#shared/job';
import { parseModel } from '#shared/keyphrases/model';
import { downloadDir, installModel, modelState, removeModel } from '../models/install';
import { readPacket, writePackets } from '../packets/packet-files';
import { readEachReturned } from '../packets/returned-files';
import { diskFile, findFiles } from '../sources/find-files';
import { readDocumentBatches } from '../sources/read-documents';
import { countRepeats, dropRepeats } from '../storage/sift-source';
import { removeDrafts, storeSource } from '../storage/source-store';
import { importVectors } from '../storage/vector-store';

const MOST_WARNINGS = 50;

/** `resourcesDir` holds the bundled files; by default it is the folder that the build puts beside this code. */
export function createFileHandlers(
  dataDir: string,
  resourcesDir = join(import.meta.dirname, '..', 'resources'),
): FileHandlers {
  removeDrafts(dataDir);

  async function importAs(name: string, paths: string[], options: ReadOptions, job: Job): Promise<ImportedSource> {
    const warnings: string[] = [];
    // Warnings are kept with the project, where the folders of this machine would only be noise.
    const warn = (message: string) => warnings.push(message.replace(join(dirname(paths[0]), sep), ''));
    const batches = readDocumentBatches(paths, options, job, warn);
    const stored = await storeSource(dataDir, batches);
    const unlisted = warnings.splice(MOST_WARNINGS).length;
    if (unlisted > 0) warnings.push(`And ${unlisted.toLocaleString('en')} more.`);
    return { ...stored, name, warnings };
  }

  return {
    listExtensions: () => [...formats.flatMap(({ extensions }) => extensions), 'gz', 'zst', 'zip'],
    async previewFiles({ paths, options }, { job }) {
      return previewOf(await findFiles(paths, job, () => undefined), options);
    },
    async countLabels({ paths, options }, { job }) {
      return countLabels(await findFiles(paths, job, () => undefined), options, job);
    },
    async importFiles({ paths, options }, { job }) {
      const others = paths.length > 1 ? ` and ${paths.length - 1} more` : '';
      const labels = options.labels ? ` (${options.labels.join(', ')})` : '';
      return importAs(basename(paths[0]) + others + labels, paths, options, job);
    },
    countRepeats: (request, { job }) => countRepeats(dataDir, request, job),
    dropRepeats: (request, { job }) => dropRepeats(dataDir, request, job),
    async readLexicon({ paths: [path], options }) {
      const { readLexicon } = await import('#shared/formats/lexicon/read-lexicon');
      return shown((onLayout) => readLexicon(diskFile(path), options, onLayout));
    },
    async readGold({ paths: [path] }) {
      return { ...(await (await import('../sources/read-gold')).readGold(path)), name: basename(path) };
    },
    async readRanking({ paths: [path] }) {
      const { readRanking } = await import('#shared/evaluation/read-imported');
      return readRanking(diskFile(path));
    },
    async readPredictions({ paths: [path] }) {
      const { readPredictions } = await import('#shared/evaluation/read-imported');
      return readPredictions(diskFile(path));
    },
    async readModel({ paths: [path] }) {
      return { model: parseModel(await wholeText(diskFile(path), {}), path), name: basename(path, '.json') };
    },
    readPacket: ({ paths: [path] }) => readPacket(path),
    writePackets({ paths, packets }) {
      return writePackets(paths[0], packets);
    },
    readReturned: ({ paths }, { job }) => readEachReturned(paths, job),
    async readRatings({ paths: [path], options }) {
      const { readRatings } = await import('../sources/read-ratings');
      return shown((onLayout) => readRatings(path, options, onLayout));
    },
    importVectors: ({ paths: [path] }, { job }) => importVectors(dataDir, path, job),
    async unpackProject({ paths: [path] }, { job }) {
      const { unpackProject } = await import('../storage/project-transfer');
      return unpackProject(dataDir, path, job);
    },
    findModel: modelState,
    async installModel({ paths }, { job }) {
      await installModel(paths?.[0] ?? downloadDir(), job);
      return modelState();
    },
    removeModel: () => removeModel().then(modelState),
    importSample: (_, { job }) =>
      importAs('State of the Union addresses', [join(resourcesDir, 'sample.jsonl')], {}, job),
  };
}
