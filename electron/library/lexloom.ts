import { z } from 'zod';
import { checked } from '#shared/checked';
import type { CorpusRef } from '#shared/corpus/corpus-ref';
import type { Document } from '#shared/document';
import { documentSchema } from '#shared/document-schema';
import { createEngine } from '#shared/engine/engine';
import type { CallName, Request, Result } from '#shared/engine/protocol';
import { readOptions, type ReadOptions } from '#shared/formats/tables/read-options';
import { unattended, type Job } from '#shared/job';
import { isProjectFile } from '#shared/storage/project-format';
import { UserError } from '#shared/user-error';
import { createNodeHost, defaultCacheDir } from '../host/node-host';
import { fileSources } from './file-sources';

/** What a program may pass to the library, besides requests. */

const engineOptions = z.strictObject({
  ...readOptions.omit({ labels: true }).shape,
  language: z.string().optional(),
  cache: z.boolean().optional(),
  model: z.boolean().optional(),
  onWarning: z.custom((value) => typeof value === 'function', 'Invalid input: expected function').optional(),
});
const texts = z.array(z.string());

export interface LexloomOptions extends Omit<ReadOptions, 'labels'> {
  /** Such as "en", "nl" or "ar". By default it is detected. */
  language?: string;
  /** False to neither read nor write the cache. */
  cache?: boolean;
  /** False to work as if the pretrained model were not installed. */
  model?: boolean;
  /** Hears once of each row or file that a reader skipped. By default, `process.emitWarning`. */
  onWarning?: (message: string) => void;
}

export interface Lexloom {
  /** The corpus of files, folders or a .lexloom project. With `labels`, only of the documents that have one of them. */
  corpusOf: (paths: string[], labels?: string[]) => Promise<CorpusRef>;
  /** The corpus of documents in memory. A plain text gets its position, from 1, as its id. */
  corpusFrom: (documents: Iterable<string | Document>) => CorpusRef;
  /** The id of a file of word vectors, for a request's `vectors.file`. */
  vectorsOf: (path: string) => Promise<string>;
  /** Answers a call. The job can watch its progress and cancel it. */
  call: <Name extends CallName>(name: Name, request: Request<Name>, job?: Partial<Job>) => Promise<Result<Name>>;
}

/** The engine, over files and a program's own documents. Its threads never keep a process alive. */
export const createLexloom = (options: LexloomOptions = {}): Lexloom => openEngine(options).lexloom;

/** The same with its host, for work that goes past the engine's calls. `warnOf` reports what a corpus's readers skipped. */
export function openEngine(options: LexloomOptions, { readsOnce = false } = {}) {
  const { language, cache = true, model = true, onWarning = process.emitWarning.bind(process) } = options;
  const files = fileSources(checked('The options', engineOptions, options), { hashed: !readsOnce });
  const { readSource, sourceSize, sourceName, openVectors } = files;
  const cacheDir = cache && !readsOnce ? defaultCacheDir() : undefined;
  // In one pass, reading and writing keep pace with one thread, and each further one would need its own memory.
  const own = createNodeHost({ readSource, sourceSize, openVectors, cacheDir, threads: readsOnce ? 1 : undefined });
  const host = { ...own, sourceName, ...(!model && { model: () => undefined }) };
  const engine = createEngine(host);
  const warned = new Set<string>();

  async function warnOf(sources: readonly string[]): Promise<void> {
    for (const warning of await files.warnings(host, sources)) {
      if (!warned.has(warning)) onWarning(warning);
      warned.add(warning);
    }
  }

  const lexloom: Lexloom = {
    async corpusOf(paths, labels) {
      const plain = checked('The paths', texts.min(1), paths).filter((path) => !isProjectFile(path));
      if (labels && plain.length < paths.length)
        throw new UserError('Labels pick documents from files, and not from a project.');
      const projects = await Promise.all(paths.filter(isProjectFile).map((path) => files.addProject(path)));
      const sources = [...new Set(projects.flatMap((project) => project.sources))];
      if (plain.length > 0) sources.push(await files.addSource(plain, labels));
      return { sources, language: language ?? projects.at(0)?.language };
    },
    corpusFrom(documents) {
      const whole = Array.from(documents, (each, i) =>
        typeof each === 'string'
          ? { id: String(i + 1), text: each }
          : checked(`Document ${i + 1}`, documentSchema, each),
      );
      return { sources: [files.addDocuments(whole)], language };
    },
    vectorsOf: (path) => files.addVectors(path),
    async call(name, request, { signal = unattended.signal, report = unattended.report } = {}) {
      const result = await engine(name, request, { signal, report });
      await warnOf(sourcesIn(request));
      return result;
    },
  };
  return { lexloom, host, warnOf };
}

function sourcesIn(request: object) {
  const { corpus, contrasts = [], vectors } = request as Partial<Request<'expand'>>;
  return [corpus, ...contrasts, vectors?.trainOn].flatMap((each) => each?.sources ?? []);
}
