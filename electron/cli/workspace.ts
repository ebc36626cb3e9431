import { join } from 'node:path';
import { Command, Option } from 'commander';
import type { CorpusRef } from '#shared/corpus/corpus-ref';
import { LanguageTally } from '#shared/corpus/indexing/language-tally';
import type { CallName, Request } from '#shared/engine/protocol';
import { readOptions, type ReadOptions } from '#shared/formats/tables/read-options';
import type { Stream } from '#shared/matcher/stream';
import { describeLanguages } from '#shared/text/languages';
import { UserError } from '#shared/user-error';
import { openEngine } from '../library/lexloom';
import { termList } from './arguments';
import { printCorpusColumns } from './corpus-columns';
import { terminalJob, warn } from './terminal';
import { collectSooner } from './v8-settings';

export interface CorpusFlags extends ReadOptions {
  lang?: string;
  sample?: boolean;
  label?: string[];
  contrastLabel?: string[];
  cache: boolean;
  pretrained?: boolean;
}

/** A command that reads a corpus, with the arguments that say which and how. */
export function corpusCommand(name: string): Command {
  return new Command(name)
    .argument('[corpus...]', 'files, folders or a .lexloom project')
    .optionsGroup('Reading:')
    .option('--sample', 'read the bundled State of the Union addresses')
    .option(
      '--lang <code>',
      'the language of all documents, such as en, nl or ar (default: detected for each)',
      (code) => code.toLowerCase().split(/[-_]/)[0],
    )
    .option('--text-column <name>', 'the column or field that holds the text')
    .option('--id-column <name>', "the column or field that holds a document's id")
    .option('--title-column <name>', "the column or field that holds a document's title")
    .option('--keyphrases-column <name>', "the column or field that holds a document's keyphrases")
    .option('--date-column <name>', "the column or field that holds a document's date")
    .option('--label-column <name>', "the column or field that holds a document's label")
    .option(
      '--keep-columns <names>',
      "the other columns to keep, or * (default: all, or a platform's main ones)",
      termList,
    )
    .option('--label <values>', 'read only the documents with one of these labels', termList)
    .option('--contrast-label <values>', 'the documents with one of these labels are a contrast', termList)
    .option('--sheet <name>', 'the sheet of a workbook (default: the largest with a column of text)')
    .addOption(new Option('--date-order <order>', 'how to read 01/02/2024').choices(['day-first', 'month-first']))
    .option('--no-header', 'a table starts with data')
    .option('--per-line', 'each line of a text file is a document')
    .option('--drop-duplicates', 'leave out duplicates and reposts')
    .option('--encoding <label>', "of the corpus's files, such as utf-16 or windows-1256 (default: utf-8)")
    .option('--no-pretrained', 'work as if the pretrained model were not installed')
    .option('--no-cache', 'neither read nor write the cache')
    .optionsGroup('Options:');
}

/** The engine, over the files that a command's flags name. A command that `streams` reads them once, and caches nothing. */
export function openWorkspace(flags: CorpusFlags, { streams = false } = {}) {
  // The parser reports `header: true` when the flag is absent, which is not the user's word on it.
  const options = { ...readOptions.parse(flags), header: flags.header === false ? false : undefined };
  const { lexloom, host, warnOf } = openEngine(
    {
      ...options,
      cache: flags.cache,
      model: flags.pretrained,
      language: flags.lang,
      onWarning: warn,
    },
    { readsOnce: streams },
  );
  const { corpusOf, vectorsOf } = lexloom;
  let mainPaths: string[] = [];
  let areNamed = false;

  /** Says once what was detected, of a corpus that has just been read. */
  async function nameLanguages(corpus: CorpusRef | undefined, tally?: LanguageTally): Promise<void> {
    if (areNamed || !corpus || corpus.language) return;
    areNamed = true;
    const languages = tally?.ranked ?? (await lexloom.call('describeCorpus', { corpus }, terminalJob)).languages;
    // A command that fails prints its error alone.
    process.once('exit', (status) => {
      if (status === 0) warn(`Detected ${describeLanguages(languages.filter(({ documents }) => documents > 0))}.`);
    });
  }

  return {
    corpusOf,
    vectorsOf,
    /** What `--vectors` and `--train-on` name. */
    vectorChoice: async ({ vectors, trainOn }: { vectors?: string; trainOn?: string[] }) => ({
      file: vectors === undefined ? undefined : await vectorsOf(vectors),
      trainOn: trainOn && (await corpusOf(trainOn)),
    }),
    /** The contrasts at the paths, and the part of the main corpus's files that `--contrast-label` picks. */
    contrastsOf: (paths: string[] = []) =>
      Promise.all([
        ...paths.map((path) => corpusOf([path])),
        ...(flags.contrastLabel ? [corpusOf(mainPaths, flags.contrastLabel)] : []),
      ]),
    /** The corpus that the command's arguments name. */
    async mainCorpus(paths: string[]): Promise<CorpusRef> {
      const sample = flags.sample ? [join(import.meta.dirname, '../resources/sample.jsonl')] : [];
      if (paths.length + sample.length === 0) throw new UserError('Name a corpus: files, folders or --sample.');
      if (flags.contrastLabel && !flags.label)
        throw new UserError('--contrast-label needs --label, which picks the corpus.');
      mainPaths = [...paths, ...sample];
      const corpus = await corpusOf(mainPaths, flags.label);
      await printCorpusColumns(paths, options);
      return corpus;
    },
    /** The same, as calls on keyphrases read it. Naming its languages then takes no second index. */
    async titledCorpus(paths: string[]): Promise<CorpusRef> {
      return { ...(await this.mainCorpus(paths)), titles: true };
    },
    /** Applies a lexicon to a corpus as it is read. `consume` gives false if it has left before the end. */
    async stream<Result>(applied: Pick<Stream, 'corpus' | 'entries'>, consume: (stream: Stream) => Promise<Result>) {
      collectSooner();
      const tally = new LanguageTally();
      const result = await consume({ ...applied, host, tally, job: terminalJob });
      if (result === false) return result;
      await warnOf(applied.corpus.sources);
      await nameLanguages(applied.corpus, tally);
      return result;
    },
    async call<Name extends CallName>(name: Name, request: Request<Name>) {
      const result = await lexloom.call(name, request, terminalJob);
      await nameLanguages((request as { corpus?: CorpusRef }).corpus);
      return result;
    },
  };
}
