import { basename, parse, resolve } from 'node:path';
import type { InputFile } from '#shared/files/input-file';
import { EmptyFile } from '#shared/formats/documents/documents';
import { writeDataCard } from '#shared/formats/ratings/gold/data-card';
import { readRatingTable } from '#shared/formats/ratings/read-ratings';
import { collectReturned, type ReturnedFile } from '#shared/formats/ratings/returned-files';
import { unattended } from '#shared/job';
import type { AggregateOptions } from '#shared/ratings/analysis/aggregate';
import { showStatistic, STATISTICS } from '#shared/ratings/analysis/explanations';
import type { TermVerdict } from '#shared/ratings/analysis/gold-terms';
import { RatingCollector } from '#shared/ratings/analysis/rating-collector';
import { analyse } from '#shared/ratings/gold/analyse';
import {
  concernsAbout,
  goldSetOf,
  reportOf,
  statisticsOf,
  summaryOf,
  type GoldSet,
} from '#shared/ratings/gold/gold-set';
import { pseudonymise } from '#shared/ratings/gold/pseudonyms';
import { isProjectFile } from '#shared/storage/project-format';
import { UserError } from '#shared/user-error';
import { isFromPacket, readReturned } from '../packets/returned-files';
import { findFiles } from '../sources/find-files';
import { readTerms } from '../sources/read-terms';
import { announced } from './layout-flags';
import { printRows } from './output';
import { kindOfFiles, reportResults, type ResultFlags } from './results-report';
import { saveDataCard } from './save-data-card';
import { print, printable, warn } from './terminal';

export interface AggregateFlags extends AggregateOptions, ResultFlags {
  checks?: string;
}

export async function reportAggregate(paths: string[], flags: AggregateFlags): Promise<void> {
  const collector = new RatingCollector();
  const files = await findFiles(paths, unattended, warn);
  const kind = await kindOfFiles(files, flags);
  if (kind !== 'scale') return reportResults(kind, paths, files, flags);
  const returned: ReturnedFile[] = [];
  const tables: InputFile[] = [];
  for (const file of files) {
    if (isProjectFile(file.path))
      await (await import('./project-input')).collectProjectRatings(file.path, flags.study, collector);
    else if (await isFromPacket(file)) returned.push(await readReturned(file));
    else tables.push(file);
  }
  collectReturned(returned, flags.checks ? await readTerms(flags.checks) : [], collector);
  for (const file of tables) {
    await announced((onLayout) => readRatingTable(file, flags, collector, onLayout)).catch((error: unknown) => {
      if (files.length === 1 || !(error instanceof EmptyFile)) throw error;
      warn(`Skipped ${error.message}`);
    });
  }
  if (collector.repeats > 0) warn(`Ratings that were given twice count once: ${collector.repeats}.`);
  const table = collector.table();
  if (table.values.length === 0) throw new UserError(`${paths.join(', ')}: every rating is blank.`);

  const analysis = analyse(table, flags);
  const fileNames = files.map(({ name }) => basename(name));
  const named = goldSetOf(analysis, parse(resolve(paths[0])).name, `ratings read from ${fileNames.join(', ')}`);
  const set = flags.pseudonymise ? pseudonymise(named) : named;
  if (flags.dataCard) await saveDataCard(flags.dataCard, writeDataCard(set), files);

  const { terms, ...extra } = reportOf(set, analysis);
  const inDoubt = new Set(analysis.inDoubt);
  await printRows(flags.format, {
    name: 'terms',
    rows: terms.filter((_, i) => !flags.nextRound || inDoubt.has(set.terms[i].place)),
    extra,
    columns: {
      term: (row) => row.term,
      [set.rule.average]: (row: TermVerdict) => row.score ?? undefined,
      low: (row) => row.interval?.[0],
      high: (row) => row.interval?.[1],
      ratings: (row) => row.ratings,
      gold: (row) => row.gold,
    },
  });
  if (flags.format === 'table') print(`\n${describe(set, inDoubt.size).map(printable).join('\n')}\n`);
}

function describe(set: GoldSet, inDoubt: number): string[] {
  const { items, annotators, ratings, goldCount } = summaryOf(set);
  const { average, threshold } = set.rule;
  return [
    `${goldCount} of ${items} terms are gold (${average} above ${threshold}), from ${ratings} ratings by ${annotators} annotators.`,
    `Terms in doubt, for which a next round asks one more rating: ${inDoubt}.`,
    ...statisticsOf(set.agreement).map(([name, statistic]) => {
      const { label, meaning } = STATISTICS[name];
      return `${label}: ${showStatistic(statistic)}. ${statistic.value === null ? statistic.reason : meaning}`;
    }),
    ...set.annotators.flatMap((each) => concernsAbout(each).map((concern) => `Check ${each.name}, who ${concern}.`)),
  ];
}
