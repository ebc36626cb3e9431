import { basename, parse } from 'node:path';
import { InvalidArgumentError, Option } from 'commander';
import { MEASURES, PERIODS, RULES, type Measure, type Period, type Rule } from '#shared/dictionary/analysis/requests';
import { driversTable, ratesTable, validationTables } from '#shared/dictionary/analysis/tables';
import { AUTOMATIC, spellingsOf } from '#shared/lexicon/editing/entry';
import type { Table } from '#shared/report/report';
import { UserError } from '#shared/user-error';
import { readLexiconOf, withLexiconFlags, type LexiconFlags } from '../lexicon-input';
import { printTables } from '../report-table';
import { print } from '../terminal';
import { corpusCommand, openWorkspace, type CorpusFlags } from '../workspace';
import { writeText } from '../write-text';

interface Flags extends CorpusFlags, LexiconFlags {
  group?: string;
  over?: Period;
  measure: Measure;
  countNegated?: boolean;
  terms?: string;
  against?: string;
  plot?: string;
  validate?: string;
  pair?: { label: string; category: string | null }[];
  rule: Rule;
  guided?: boolean;
  card?: string;
  vectors?: string;
  format: 'table' | 'json' | 'csv' | 'markdown' | 'latex';
}

/** A terminal shows so many rows of a list of terms. */
const FIRST_TERMS = 15;

function addPair(text: string, pairs: Flags['pair'] = []): Flags['pair'] {
  const at = text.lastIndexOf('=');
  if (at < 0) throw new InvalidArgumentError('Write it as LABEL=CATEGORY.');
  return [...pairs, { label: text.slice(0, at), category: text.slice(at + 1) || null }];
}

const forRates = (flags: string, description: string) => new Option(flags, description).conflicts('validate');

export const analyseCommand = withLexiconFlags(corpusCommand('analyse'))
  .description("give the rates of a lexicon's categories by group or over time, or check them against labels")
  .addOption(forRates('--group <column>', 'rates for each value of this column').conflicts('over'))
  .addOption(forRates('--over <period>', 'rates over time').choices(PERIODS))
  .addOption(
    forRates('--measure <what>', '% of documents with a hit, or hits per 1,000 words')
      .choices(MEASURES)
      .default('documents'),
  )
  .addOption(forRates('--terms <group>', 'the terms that set this group or period apart from the rest'))
  .addOption(forRates('--against <group>', 'with --terms: compare with this one'))
  .addOption(forRates('--plot <file>', 'also draw the rates, as SVG'))
  .option('--count-negated', 'count hits such as "not happy" too')
  .option('--validate <column>', 'check the categories against the labels in this column')
  .option('--pair <label=category>', 'a label whose name is not that of its category; can be repeated', addPair)
  .addOption(new Option('--rule <rule>', 'which categories a document is given').choices(RULES).default('most'))
  .option('--guided', 'these labels helped to choose terms: check on the other half of the documents')
  .option('--card <file>', 'also write a dictionary card, as Markdown')
  .option('--vectors <file>', 'word vectors, for --rule meaning without the pretrained model')
  .addOption(
    new Option('--format <format>', 'how to print the result')
      .choices(['table', 'json', 'csv', 'markdown', 'latex'])
      .default('table'),
  )
  .addHelpText(
    'after',
    '\nExamples:\n  lexloom analyse posts.csv --lexicon emotions.json --group airline --plot airlines.svg\n  lexloom analyse posts.csv --lexicon emotions.json --validate label --card card.md',
  )
  .action(async (paths: string[], flags: Flags) => {
    const { validate, countNegated, format } = flags;
    for (const name of ['pair', 'guided', 'card'] as const)
      if (flags[name] !== undefined && validate === undefined)
        throw new UserError(`--${name} needs --validate COLUMN.`);
    if (flags.against !== undefined && flags.terms === undefined) throw new UserError('--against needs --terms GROUP.');
    const { lexicon, entries } = await readLexiconOf(flags);
    const workspace = openWorkspace(flags);
    const counting = { corpus: await workspace.mainCorpus(paths), entries, countNegated };
    async function show(result: object, tables: Table[]) {
      if (format === 'json') print(`${JSON.stringify(result)}\n`);
      else await printTables(format, tables);
    }
    const brief = (table: Table): Table =>
      format !== 'table' || table.rows.length <= FIRST_TERMS
        ? table
        : {
            ...table,
            rows: table.rows.slice(0, FIRST_TERMS),
            notes: [...table.notes, `The other formats have all ${table.rows.length} rows.`],
          };

    if (validate === undefined) {
      const request = { ...counting, column: flags.group, over: flags.over, measure: flags.measure };
      const rates = await workspace.call('categoryRates', request);
      const drivers = [];
      if (flags.terms !== undefined) {
        for (const category of rates.categories)
          drivers.push(
            await workspace.call('drivingTerms', { ...request, category, group: flags.terms, against: flags.against }),
          );
      }
      if (flags.plot !== undefined) {
        const plot = (await import('#shared/dictionary/analysis/rate-plot')).ratePlot(rates);
        await writeText(flags.plot, (await import('../svg')).writeSvg(plot.options, plot));
      }
      if (drivers.length > 0) await show({ ...rates, drivers }, drivers.map(driversTable).map(brief));
      else await show(rates, [ratesTable(rates)]);
      return;
    }

    const request = {
      ...counting,
      vectors: await workspace.vectorChoice(flags),
      automatic: lexicon.entries.filter(({ author }) => author === AUTOMATIC).map(({ term }) => term),
      rejected: lexicon.entries.filter(({ status }) => status === 'rejected').flatMap(spellingsOf),
      labels: { column: validate },
      pairs: flags.pair,
      rule: flags.rule,
      guided: flags.guided === true || lexicon.guidedBy?.includes(validate),
    };
    const validation = await workspace.call('validateDictionary', request);
    const labels = validation.pairs.map(({ label }) => label);
    const unknown = flags.pair?.find(({ label }) => !labels.includes(label));
    if (unknown)
      throw new UserError(`No document has the label "${unknown.label}". The labels are: ${labels.join(', ')}.`);
    if (validation.macroF1 === null)
      throw new UserError(
        `No label (${labels.join(', ')}) has the name of a category (${validation.names.join(', ')}). Pair them with --pair LABEL=CATEGORY.`,
      );
    if (flags.card !== undefined) {
      const name = lexicon.name || parse(flags.lexicon).name;
      const corpusName = paths.map((path) => basename(path)).join(', ');
      await writeText(flags.card, await workspace.call('dictionaryCard', { ...request, name, corpusName }));
    }
    const { categories, confusions, ...lists } = validationTables(validation);
    await show(validation, [categories, confusions, ...Object.values(lists).map(brief)]);
  });
