import { sum } from 'd3-array';
import { writeJsonLines } from '#shared/files/write-json-lines';
import { lexiconFormats } from '#shared/formats/lexicon/formats';
import { writeGoldCsv } from '#shared/formats/ratings/gold/csv';
import { writeGoldJson, writeGoldJsonLines } from '#shared/formats/ratings/gold/json';
import { labelStudioFiles } from '#shared/formats/ratings/label-studio/tasks';
import { isInLexicon } from '#shared/lexicon/editing/events';
import { titleOf } from '#shared/ratings/gold/listed-gold-set';
import { pseudonymise } from '#shared/ratings/gold/pseudonyms';
import { corpusSourcesIn, goldSetsIn, lexiconsIn, studiesIn } from '#shared/storage/project-contents';
import { recordsIn } from '#shared/storage/project-records';
import { UserError } from '#shared/user-error';
import { readProjectCorpus } from '../library/project-corpus';
import { FORMATS, printRows } from './output';
import { pick, rowsIn } from './project-input';
import { print, printInTurn } from './terminal';

export interface ExportFlags {
  /** `true` stands for the only one. */
  lexicon?: string | true;
  gold?: string | true;
  labelStudio?: string | true;
  corpus?: boolean;
  allTerms?: boolean;
  pseudonymise?: boolean;
  format?: string;
}

const GOLD_WRITERS = { csv: writeGoldCsv, json: writeGoldJson, jsonl: writeGoldJsonLines };

export function exportFrom(path: string, flags: ExportFlags): Promise<void> {
  if (flags.lexicon !== undefined) return writeLexicon(path, flags);
  if (flags.gold !== undefined) return writeGold(path, flags);
  if (flags.labelStudio !== undefined) return writeStudy(path, flags);
  return flags.corpus ? writeCorpus(path, flags) : list(path, flags);
}

/** The first of the formats is the default. */
function formatAmong<Name extends string>(formats: readonly Name[], { format }: ExportFlags, what: string): Name {
  const found = formats.find((name) => format === undefined || name === format.toLowerCase());
  if (!found) throw new UserError(`--format for ${what} is one of: ${formats.join(', ')}.`);
  return found;
}

const nameIn = (flag: string | true | undefined) => (flag === true ? undefined : flag);

async function list(path: string, flags: ExportFlags) {
  const format = formatAmong(FORMATS, flags, 'the list');
  const rows = await rowsIn(path);
  const sources = corpusSourcesIn(rows);
  const corpus = { kind: 'corpus', name: sources.map(({ name }) => name).join(', '), unit: 'documents' };
  const contents = [
    ...lexiconsIn(rows).map(({ name, entries }) => {
      return { kind: 'lexicon', name, size: entries.filter(({ status }) => isInLexicon(status)).length, unit: 'terms' };
    }),
    ...goldSetsIn(rows).map((set) => {
      return { kind: 'gold', name: titleOf(set), size: set.terms.filter(({ gold }) => gold).length, unit: 'terms' };
    }),
    ...(sources.length > 0 ? [{ ...corpus, size: sum(sources, ({ documents }) => documents) }] : []),
  ];
  await printRows(format, {
    name: 'contents',
    rows: contents,
    columns: { kind: (row) => row.kind, name: (row) => row.name, size: (row) => row.size, unit: (row) => row.unit },
  });
}

async function writeLexicon(path: string, flags: ExportFlags) {
  const formats = lexiconFormats.filter(({ holdsStatus }) => holdsStatus || !flags.allTerms);
  const names = formats.map(({ id }) => id);
  const format = formats[names.indexOf(formatAmong(names, flags, 'a lexicon'))];
  const rows = await rowsIn(path);
  const lexicon = pick(lexiconsIn(rows), nameIn(flags.lexicon), {
    path,
    noun: 'lexicon',
    flag: '--lexicon',
  });
  const entries = lexicon.entries.filter(({ status }) => flags.allTerms === true || isInLexicon(status));
  print(format.write({ ...lexicon, entries }, recordsIn(rows, 'projects')[0].language));
}

async function writeStudy(path: string, flags: ExportFlags) {
  const names = labelStudioFiles.map(({ id }) => id);
  const { write } = labelStudioFiles[names.indexOf(formatAmong(names, flags, 'Label Studio'))];
  const rows = await rowsIn(path);
  const study = pick(studiesIn(rows), nameIn(flags.labelStudio), {
    path,
    noun: 'study',
    flag: '--label-studio',
  });
  print(write(study, recordsIn(rows, 'projects')[0].contentNotice));
}

async function writeGold(path: string, flags: ExportFlags) {
  const write = GOLD_WRITERS[formatAmong(['csv', 'json', 'jsonl'], flags, 'a gold set')];
  const sets = goldSetsIn(await rowsIn(path)).map((set) => ({ name: titleOf(set), set }));
  const { set: named } = pick(sets, nameIn(flags.gold), { path, noun: 'gold set', flag: '--gold' });
  const set = flags.pseudonymise ? pseudonymise(named) : named;
  print(write(set, flags.allTerms ? set.terms : set.terms.filter(({ gold }) => gold)));
}

async function writeCorpus(path: string, flags: ExportFlags) {
  formatAmong(['jsonl'], flags, 'the corpus');
  for (const source of (await readProjectCorpus(path)).sources) {
    for await (const documents of source.read()) if (!(await printInTurn(writeJsonLines(documents)))) return;
  }
}
