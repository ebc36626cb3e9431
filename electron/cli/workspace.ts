import { join } from 'node:path';
import { Command, Option } from 'commander';
import { createEngine } from '#shared/engine';
import type { ReadOptions } from '#shared/formats/read-options';
import type { CallName, CorpusRef, Request } from '#shared/protocol';
import { isProjectFile } from '#shared/storage/project-format';
import { UserError } from '#shared/user-error';
import { createNodeHost, defaultCacheDir } from '../host/node-host';
import { termList } from './arguments';
import { fileSources } from './file-sources';
import { terminalJob, warn } from './terminal';

export interface CorpusFlags extends ReadOptions {
  lang?: string;
  sample?: boolean;
  label?: string[];
  contrastLabel?: string[];
  cache: boolean;
}

/** A command that reads a corpus, with the arguments that say which and how. */
export function corpusCommand(name: string): Command {
  return new Command(name)
    .argument('[corpus...]', 'files, folders or a .lexloom project')
    .optionsGroup('Reading:')
    .option('--sample', 'read the bundled State of the Union addresses')
    .option(
      '--lang <code>',
      'the language, such as en, nl or ar (default: detected)',
      (code) => code.toLowerCase().split(/[-_]/)[0],
    )
    .option('--text-column <name>', 'the column or field that holds the text')
    .option('--id-column <name>', "the column or field that holds a document's id")
    .option('--date-column <name>', "the column or field that holds a document's date")
    .option('--label-column <name>', "the column or field that holds a document's label")
    .option('--label <values>', 'read only the documents with one of these labels', termList)
    .option('--contrast-label <values>', 'the documents with one of these labels are a contrast', termList)
    .option('--sheet <name>', 'the sheet of a workbook (default: the one with the most rows)')
    .addOption(new Option('--date-order <order>', 'how to read 01/02/2024').choices(['day-first', 'month-first']))
    .option('--no-header', 'a table starts with data')
    .option('--per-line', 'each line of a text file is a document')
    .option('--drop-duplicates', 'leave out duplicates and reposts')
    .option('--encoding <label>', 'such as windows-1256 (default: utf-8)')
    .option('--no-cache', 'neither read nor write the cache')
    .optionsGroup('Options:');
}

/** The engine, over files in place of the app's stored sources. */
export function openWorkspace(flags: CorpusFlags) {
  // The parser reports `header: true` when the flag is absent, which is not the user's word on it.
  const files = fileSources({ ...flags, header: flags.header === false ? false : undefined });
  const { readSource, sourceSize, openVectors } = files;
  const host = createNodeHost({
    readSource,
    sourceSize,
    openVectors,
    cacheDir: flags.cache ? defaultCacheDir() : undefined,
  });
  const engine = createEngine(host);
  const warned = new Set<string>();
  let mainPaths: string[] = [];

  async function corpusOf(paths: string[], labels?: string[]): Promise<CorpusRef> {
    const plain = paths.filter((path) => !isProjectFile(path));
    if (labels && plain.length < paths.length) throw new UserError("A project's documents have no labels to pick by.");
    const projects = await Promise.all(paths.filter(isProjectFile).map((path) => files.addProject(path)));
    const sources = [...new Set(projects.flatMap((project) => project.sources))];
    if (plain.length > 0) sources.push(await files.addSource(plain, labels));
    return { sources, language: flags.lang ?? projects.at(0)?.language };
  }

  return {
    host,
    corpusOf,
    /** Those of the paths, and the part of the main corpus's files that `--contrast-label` picks. */
    contrastsOf: (paths: string[] = []) =>
      Promise.all([
        ...paths.map((path) => corpusOf([path])),
        ...(flags.contrastLabel ? [corpusOf(mainPaths, flags.contrastLabel)] : []),
      ]),
    vectorsOf: (path: string) => files.addVectors(path),
    /** The corpus that the command's arguments name. */
    mainCorpus(paths: string[]): Promise<CorpusRef> {
      const sample = flags.sample ? [join(import.meta.dirname, '../resources/sample.jsonl')] : [];
      if (paths.length + sample.length === 0) throw new UserError('Name a corpus: files, folders or --sample.');
      if (flags.contrastLabel && !flags.label)
        throw new UserError('--contrast-label needs --label, which picks the corpus.');
      mainPaths = [...paths, ...sample];
      return corpusOf(mainPaths, flags.label);
    },
    /** Answers a call, and then warns of all that the readers skipped. */
    async call<Name extends CallName>(name: Name, request: Request<Name>) {
      const result = await engine(name, request, terminalJob);
      for (const warning of await files.warnings(host)) {
        if (!warned.has(warning)) warn(warning);
        warned.add(warning);
      }
      return result;
    },
  };
}
