import { createHash, randomBytes } from 'node:crypto';
import { sum } from 'd3-array';
import { cached } from '#shared/cached';
import type { Document } from '#shared/document';
import type { ReadOptions } from '#shared/formats/tables/read-options';
import type { Host } from '#shared/host';
import { unattended } from '#shared/job';
import { UserError } from '#shared/user-error';
import { diskFile, findFiles } from '../sources/find-files';
import { sourceDigest, readDocumentBatches } from '../sources/read-documents';
import type { ReadySource } from './project-corpus';

/** Text is seldom packed to less than one part in so many. */
const PACKING = 12;

interface Source {
  paths: string[];
  labels?: string[];
  /** What was passed over in folders. It is no part of the source's id, but is of its warnings. */
  skipped: string[];
  /** Known once the source has been read to its end. */
  warnings?: string[];
}

/**
 * Files and folders as the sources and vector files that the engine asks for by id. A source that is not `hashed` is
 * spared one reading, and nothing may be cached under its id.
 */
export function fileSources(options: ReadOptions, { hashed = true } = {}) {
  const sources = new Map<string, Source>();
  const readySources = new Map<string, ReadySource>();
  const vectorPaths = new Map<string, string>();

  function sourceOf(id: string): Source {
    const source = sources.get(id);
    if (!source)
      throw new UserError('This engine does not know that corpus. Get it from its own corpusOf or corpusFrom.');
    return source;
  }

  async function* read(source: Source) {
    const warnings: string[] = [];
    yield* readDocumentBatches(source.paths, { ...options, labels: source.labels }, unattended, (message) =>
      warnings.push(message),
    );
    source.warnings = warnings;
  }

  async function warningsOf(source: Source): Promise<string[]> {
    const documents = read(source);
    while (!source.warnings) await documents.next();
    return source.warnings;
  }

  return {
    sourceSize: async (id: string) =>
      readySources.get(id)?.size ??
      sum(await findFiles(sourceOf(id).paths, unattended, () => undefined), (file) =>
        file.unpack || /\.gz$/i.test(file.name) ? PACKING * file.size : file.size,
      ),
    sourceName: (id: string) => sources.get(id)?.paths.join(', '),
    readSource: (id: string) => readySources.get(id)?.read() ?? read(sourceOf(id)),
    openVectors: (id: string) => diskFile(vectorPaths.get(id) ?? id),

    async addSource(paths: string[], labels?: string[]): Promise<string> {
      const skipped: string[] = [];
      const id = hashed
        ? await sourceDigest(paths, { ...options, labels }, (message) => skipped.push(message))
        : randomBytes(32).toString('hex');
      sources.set(id, { paths, labels, skipped });
      return id;
    },

    addDocuments(documents: Document[]): string {
      const hash = createHash('sha256');
      for (const document of documents) hash.update(JSON.stringify(document));
      const id = hash.digest('hex');
      readySources.set(id, { size: sum(documents, ({ text }) => text.length), read: () => [documents] });
      return id;
    },

    /** The corpus of a project file, under the ids that its sources have in the app. */
    async addProject(path: string) {
      const { sources: found, language } = await (await import('./project-corpus')).readProjectCorpus(path);
      for (const source of found) readySources.set(source.id, source);
      return { sources: found.map(({ id }) => id), language };
    },

    async addVectors(path: string): Promise<string> {
      const hash = createHash('sha256');
      for await (const chunk of diskFile(path).bytes()) hash.update(chunk);
      const id = hash.digest('hex');
      vectorPaths.set(id, path);
      return id;
    },

    /** All that the readers skip in some sources. It is cached, since a run from the cache reads no documents. */
    async warnings(host: Host, ids: readonly string[]): Promise<string[]> {
      const lists = [...new Set(ids)].flatMap((id) => {
        const source = sources.get(id);
        return source ? [cached(host, ['warnings', id, source.paths, source.skipped], () => warningsOf(source))] : [];
      });
      return [...new Set((await Promise.all(lists)).flat())];
    },
  };
}
