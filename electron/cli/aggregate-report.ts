import { unattended } from '#shared/job';
import { readRatingTable } from '#shared/formats/read-ratings';
import type { InputFile } from '#shared/formats/reader';
import { aggregate, type Aggregate, type Agreement } from '#shared/ratings/analysis/aggregate';
import { FLAGS, STATISTICS } from '#shared/ratings/analysis/explanations';
import type { TermVerdict } from '#shared/ratings/analysis/gold-terms';
import { pairwiseAgreement } from '#shared/ratings/analysis/pairwise-agreement';
import { RatingCollector } from '#shared/ratings/analysis/rating-collector';
import { collectReturned, type ReturnedFile } from '#shared/ratings/returned-files';
import { UserError } from '#shared/user-error';
import { isFromPacket, readReturned } from '../packets/returned-files';
import { findFiles } from '../sources/find-files';
import { readTerms } from '../sources/read-terms';
import type { AggregateFlags } from './commands/aggregate';
import { printRows } from './output';
import { print, printable, warn } from './terminal';

export async function reportAggregate(paths: string[], flags: AggregateFlags): Promise<void> {
  const collector = new RatingCollector();
  const files = await findFiles(paths, unattended, warn);
  const [returned, tables]: [ReturnedFile[], InputFile[]] = [[], []];
  for (const file of files) {
    if (await isFromPacket(file)) returned.push(await readReturned(file));
    else tables.push(file);
  }
  collectReturned(returned, flags.checks ? await readTerms(flags.checks, flags) : [], collector);
  for (const file of tables) await readRatingTable(file, flags, collector);
  if (collector.repeats > 0) warn(`Ratings that were given twice count once: ${collector.repeats}.`);
  const table = collector.table();
  if (table.values.length === 0) throw new UserError(`${paths.join(', ')}: every rating is blank.`);

  const result = aggregate(table, flags);
  const { rule, agreement, annotators, counted } = result;
  const terms = result.terms.toSorted((a, b) => (b.score ?? -1) - (a.score ?? -1) || (a.term < b.term ? -1 : 1));
  const summary = summaryOf(result);
  await printRows(flags.format, {
    name: 'terms',
    rows: terms,
    extra: flags.format === 'json' ? { summary, rule, agreement, annotators, pairs: pairwiseAgreement(counted) } : {},
    columns: {
      term: (row) => row.term,
      [rule.average]: (row: TermVerdict) => row.score ?? undefined,
      low: (row) => row.interval?.[0],
      high: (row) => row.interval?.[1],
      ratings: (row) => row.ratings,
      gold: (row) => row.gold,
    },
  });
  if (flags.format === 'table') print(`\n${describe(result).map(printable).join('\n')}\n`);
}

const statisticsOf = (agreement: Agreement) =>
  Object.entries(agreement) as [keyof Agreement, Agreement[keyof Agreement]][];

function summaryOf({ counted, terms, agreement }: Aggregate) {
  return {
    items: terms.length,
    annotators: new Set(counted.raters).size,
    ratings: counted.values.length,
    goldCount: terms.filter((term) => term.gold).length,
    ...Object.fromEntries(statisticsOf(agreement).map(([name, { value }]) => [name, value])),
  };
}

function describe(result: Aggregate): string[] {
  const { items, annotators, ratings, goldCount } = summaryOf(result);
  const { average, threshold } = result.rule;
  return [
    `${goldCount} of ${items} terms are gold (${average} above ${threshold}), from ${ratings} ratings by ${annotators} annotators.`,
    ...statisticsOf(result.agreement).map(([name, statistic]) => {
      const { label, meaning } = STATISTICS[name];
      if (statistic.value === null) return `${label}: undefined. ${statistic.reason}`;
      const interval = statistic.interval
        ? ` (95%: ${statistic.interval.map((end) => end.toFixed(3)).join(' to ')})`
        : '';
      return `${label}: ${statistic.value.toFixed(3)}${interval}. ${meaning}`;
    }),
    ...result.annotators.flatMap(({ name, flag }) => (flag ? [`Check ${name}, who ${FLAGS[flag]}.`] : [])),
  ];
}
