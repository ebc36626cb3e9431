import { basename, dirname, join, sep } from 'node:path';
import { countLabels } from '#shared/formats/labels';
import { previewOf } from '#shared/formats/preview';
import type { ReadOptions } from '#shared/formats/read-options';
import { formats } from '#shared/formats/readers';
import { wholeText } from '#shared/formats/text-chunks';
import { unattended, type Job } from '#shared/job';
import { parseModel } from '#shared/keyphrases/model';
import {
  sourceRequests,
  type ImportedSource,
  type SourceCallName,
  type SourceCalls,
  type SourceResult,
} from '#shared/source-protocol';
import { readPacket, writePackets } from '../packets/packet-files';
import { readEachReturned } from '../packets/returned-files';
import { diskFile, findFiles } from './find-files';
import { readDocumentBatches } from './read-documents';
import { countRepeats, dropRepeats } from './sift-source';
import { removeDrafts, storeSource } from './source-store';
import { importVectors } from './vector-store';

const MOST_WARNINGS = 50;

type Handlers = { [Name in SourceCallName]: (request: unknown, job: Job) => Promise<SourceResult<Name>> };

/** `resourcesDir` holds the bundled files; by default it is the folder that the build puts beside this code. */
export function createSourceCalls(
  dataDir: string,
  resourcesDir = join(import.meta.dirname, '..', 'resources'),
): SourceCalls {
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

  const handlers: Handlers = {
    listExtensions: () => Promise.resolve([...formats.flatMap(({ extensions }) => extensions), 'gz', 'zip']),
    async previewFiles(request, job) {
      const { paths, options } = sourceRequests.previewFiles.parse(request);
      return previewOf(await findFiles(paths, job, () => undefined), options);
    },
    async countLabels(request, job) {
      const { paths, options } = sourceRequests.countLabels.parse(request);
      return countLabels(await findFiles(paths, job, () => undefined), options, job);
    },
    async importFiles(request, job) {
      const { paths, options } = sourceRequests.importFiles.parse(request);
      const others = paths.length > 1 ? ` and ${paths.length - 1} more` : '';
      const labels = options.labels ? ` (${options.labels.join(', ')})` : '';
      return importAs(basename(paths[0]) + others + labels, paths, options, job);
    },
    countRepeats: (request, job) => countRepeats(dataDir, sourceRequests.countRepeats.parse(request), job),
    dropRepeats: (request, job) => dropRepeats(dataDir, sourceRequests.dropRepeats.parse(request), job),
    async readLexicon(request) {
      const { readLexicon } = await import('#shared/formats/lexicon/read-lexicon');
      return readLexicon(diskFile(sourceRequests.readLexicon.parse(request).paths[0]));
    },
    async readGold(request) {
      const [path] = sourceRequests.readGold.parse(request).paths;
      return { ...(await (await import('./read-gold')).readGold(path)), name: basename(path) };
    },
    async readRanking(request) {
      const { readRanking } = await import('#shared/formats/read-predictions');
      return readRanking(diskFile(sourceRequests.readRanking.parse(request).paths[0]));
    },
    async readPredictions(request) {
      const { readPredictions } = await import('#shared/formats/read-predictions');
      return readPredictions(diskFile(sourceRequests.readPredictions.parse(request).paths[0]));
    },
    async readModel(request) {
      const [path] = sourceRequests.readModel.parse(request).paths;
      return { model: parseModel(await wholeText(diskFile(path), {}), path), name: basename(path, '.json') };
    },
    readPacket: (request) => readPacket(sourceRequests.readPacket.parse(request).paths[0]),
    writePackets(request) {
      const { paths, packets } = sourceRequests.writePackets.parse(request);
      return writePackets(paths[0], packets);
    },
    readReturned: (request, job) => readEachReturned(sourceRequests.readReturned.parse(request).paths, job),
    async readRatings(request) {
      const { readRatings } = await import('./read-ratings');
      return readRatings(sourceRequests.readRatings.parse(request).paths[0]);
    },
    importVectors: (request, job) => importVectors(dataDir, sourceRequests.importVectors.parse(request).paths[0], job),
    async unpackProject(request, job) {
      const { unpackProject } = await import('../storage/project-transfer');
      return unpackProject(dataDir, sourceRequests.unpackProject.parse(request).paths[0], job);
    },
    importSample: (_, job) => importAs('State of the Union addresses', [join(resourcesDir, 'sample.jsonl')], {}, job),
  };
  return (name, request, job = unattended) => handlers[name](request, job);
}
