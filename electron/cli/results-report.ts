/** `aggregate` on best-worst answers and on categories. */
import { basename, parse, resolve } from 'node:path';
import type { InputFile } from '#shared/files/input-file';
import { writeResultsCard } from '#shared/formats/ratings/gold/results-card';
import { resultRows, resultsReport } from '#shared/formats/ratings/gold/results-files';
import { kindOfTable, readChoices } from '#shared/formats/ratings/read-choices';
import { returnedChoices } from '#shared/formats/ratings/returned-files';
import type { LayoutOptions } from '#shared/formats/layout/layout-options';
import { showStatistic } from '#shared/ratings/analysis/explanations';
import { choicesOf, type ChoiceTable } from '#shared/ratings/choice-table';
import { pseudonymiseResults } from '#shared/ratings/gold/pseudonyms';
import { analyseChoices, CONCERNS, resultsOf, type ResultOptions, type Results } from '#shared/ratings/gold/results';
import { kindOf, KINDS, type StudyKind } from '#shared/ratings/kinds';
import type { Question } from '#shared/ratings/sheet';
import { isProjectFile } from '#shared/storage/project-format';
import { UserError } from '#shared/user-error';
import { isFromPacket, readReturned } from '../packets/returned-files';
import { alignColumns, printRows, type OutputFormat } from './output';
import { saveDataCard } from './save-data-card';
import { print, printable, warn } from './terminal';

export interface ResultFlags extends ResultOptions, LayoutOptions {
  kind?: StudyKind['id'];
  study?: string;
  dataCard?: string;
  pseudonymise?: boolean;
  nextRound?: boolean;
  format: OutputFormat;
}

const studyIn = async ({ path }: InputFile, flags: ResultFlags) =>
  (await import('./project-input')).readProjectStudy(path, flags.study);

async function kindOfFile(file: InputFile, flags: ResultFlags): Promise<StudyKind['id']> {
  if (isProjectFile(file.path)) return kindOf((await studyIn(file, flags)).study).id;
  if (await isFromPacket(file)) return kindOf(await readReturned(file)).id;
  const namesRatings = Object.values(flags.roles ?? {}).includes('rating') || flags.scale !== undefined;
  if (namesRatings) return 'scale';
  return flags.kind ?? (await kindOfTable(file, flags)) ?? 'scale';
}

/** The one kind of all the files. A file that cannot be read has no say, and is refused or skipped when its turn comes. */
export async function kindOfFiles(files: InputFile[], flags: ResultFlags): Promise<StudyKind['id']> {
  let known = flags.kind;
  for (const file of files) {
    const kind = await kindOfFile(file, flags).catch((error: unknown) => {
      if (!(error instanceof UserError)) throw error;
      return known;
    });
    known ??= kind;
    if (kind && known && kind !== known)
      throw new UserError(
        `${file.path}: its kind is “${KINDS[kind].label}”, not “${KINDS[known].label}”. Aggregate each kind by itself.`,
      );
  }
  return known ?? 'scale';
}

/** Projects, returned files and tables name their items differently, so they do not mix. */
async function readAnswers(kind: Question['kind'], files: InputFile[], flags: ResultFlags): Promise<ChoiceTable> {
  const project = files.find(({ path }) => isProjectFile(path));
  const returned = [];
  for (const file of files) if (file !== project && (await isFromPacket(file))) returned.push(await readReturned(file));
  if (!project && returned.length === 0) return readChoices(kind, files, flags, warn);
  const question = returned.at(0)?.question;
  if (question && returned.length === files.length) return returnedChoices(returned, question);
  const found = project && files.length === 1 ? await studyIn(project, flags) : undefined;
  if (found?.study.question) return choicesOf(found.study, found.study.question, found.answers);
  throw new UserError(`${files[0].path}: give one project, or only files saved from packets, or only tables.`);
}

export async function reportResults(kind: Question['kind'], paths: string[], files: InputFile[], flags: ResultFlags) {
  if (kind === 'categories' && flags.reverse)
    throw new UserError('Categories have no order for --reverse to turn round.');
  const table = await readAnswers(kind, files, flags);
  if (table.choices.length === 0) throw new UserError(`${paths.join(', ')}: every answer is blank.`);
  const origin = `answers read from ${files.map(({ name }) => basename(name)).join(', ')}`;
  const named = resultsOf(analyseChoices(table, flags), parse(resolve(paths[0])).name, origin);
  const results = flags.pseudonymise ? pseudonymiseResults(named) : named;
  if (flags.dataCard) await saveDataCard(flags.dataCard, writeResultsCard(results), files);

  const inDoubt = new Set(results.inDoubt);
  const terms: { place: number }[] = results.terms;
  const cells = new Map(resultRows(results).map((row, i) => [terms[i], row]));
  const header = Object.keys(cells.get(terms[0]) ?? {});
  await printRows(flags.format, {
    name: 'terms',
    rows: terms.filter(({ place }) => !flags.nextRound || inDoubt.has(place)),
    extra: resultsReport(results),
    columns: Object.fromEntries(header.map((name) => [name, (term: { place: number }) => cells.get(term)?.[name]])),
  });
  if (flags.format === 'table') print(`\n${describe(results).map(printable).join('\n')}\n${confusionOf(results)}`);
}

function describe({ terms, answers, inDoubt, statistics, annotators }: Results): string[] {
  return [
    `${terms.length} items, from ${answers} answers. In doubt, and so asked about in a next round: ${inDoubt.length}.`,
    ...Object.values(statistics).map(
      (each) => `${each.label}: ${showStatistic(each)}. ${each.value === null ? each.reason : each.meaning}`,
    ),
    ...annotators.flatMap(({ name, flag }) => (flag && name ? [`Check ${name}, who ${CONCERNS[flag]}.`] : [])),
  ];
}

function confusionOf(results: Results): string {
  if (results.kind !== 'categories') return '';
  const labels = results.labels.map(printable);
  const rows = results.confusion.map((counts, row) => [labels[row], ...counts.map(String)]);
  return `\n${alignColumns([['Pairs of annotators', ...labels], ...rows], [false, ...labels.map(() => true)])}`;
}
