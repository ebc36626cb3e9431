import { extent } from 'd3-array';
import { showStatistic } from '../../../ratings/analysis/explanations';
import { titleOf } from '../../../ratings/gold/listed-gold-set';
import { CONCERNS, type Results, type ResultsOf } from '../../../ratings/gold/results';
import { kindOf, unitOf } from '../../../ratings/kinds';
import { day, list, literal, provenance, table, treatmentFlags } from './card-parts';
import { showCategories } from './results-files';

const span = (values: number[]) => [...new Set(extent(values))].join(' to ');

/** What a paper needs to say about a best-worst or category study, in Markdown. */
export function writeResultsCard(results: Results): string {
  const { protocol, terms, answers, statistics } = results;
  const annotators = results.annotators.filter(({ name }) => name !== '');
  const rule = results.kind === 'categories' ? ` --label-rule ${results.rule}` : '';
  const flags = treatmentFlags(annotators.filter((each) => each.answers > 0));
  const sections = [
    `# Data card: ${literal(titleOf(results))}`,
    list({
      Items: `${terms.length} ${unitOf(results.table)}s`,
      'Answers counted': answers,
      Annotators: annotators.length || 'not recorded',
    }),
    ...['## Provenance', provenance(results)],
    '## Protocol',
    list({
      Task: kindOf(results.table).label,
      Instructions: protocol?.instructions ? `“${literal(protocol.instructions)}”` : 'not recorded',
      Rounds:
        protocol && protocol.rounds > 1 && `${protocol.rounds}. After the first, only items in doubt were asked about.`,
      ...(results.kind === 'best-worst' ? tupleFacts(results) : categoryFacts(results)),
    }),
    '## Agreement',
    table(
      ['Statistic', 'Value', 'Meaning'],
      Object.values(statistics).map((each) => [
        each.label,
        showStatistic(each),
        each.value === null ? each.reason : each.meaning,
      ]),
    ),
    ...(results.kind === 'categories' ? categorySections(results) : []),
    '## Annotators',
    annotators.length === 0
      ? 'The answers name no annotators.'
      : table(
          ['Annotator', 'Answers', 'Agreement with the others', 'Flags', 'Treatment'],
          annotators.map(({ name, answers: given, agreement, flag, treatment }) => [
            literal(name),
            given,
            agreement?.toFixed(2) ?? '–',
            flag ? CONCERNS[flag] : 'none',
            treatment,
          ]),
        ),
    '## Reproducing',
    'On the raw answers, this gives the results and the agreement before any adjudication.',
    `    lexloom aggregate ANSWERS --kind ${results.kind}${rule}${flags}`,
  ];
  return `${sections.join('\n\n')}\n`;
}

function tupleFacts({ protocol, terms }: ResultsOf<'best-worst'>) {
  return {
    'Best and worst': protocol && `“${literal(protocol.scale.high)}” and “${literal(protocol.scale.low)}”`,
    'Showings per term': span(terms.map(({ showings }) => showings)),
    Scores: 'a maxdiff logit model with a normal prior, beside the share of showings as best less that as worst.',
  };
}

function categoryFacts({ table: { question }, labels, terms, rule }: ResultsOf<'categories'>) {
  const several = question.kind === 'categories' && question.several;
  return {
    Categories: `${several ? 'any' : 'one'} of ${labels.map(literal).join(', ')}`,
    'Answers per item': span(terms.map(({ answers }) => answers)),
    Rule:
      rule === 'majority' ? 'the majority. A tie is undecided.' : 'the likeliest answer under the Dawid–Skene model.',
    Undecided: terms.filter(({ categories }) => !categories).length,
  };
}

function categorySections({ labels, alphas, confusion, terms }: ResultsOf<'categories'>): string[] {
  const decided = terms.flatMap(({ term, categories, adjudication: by }) =>
    by
      ? [[literal(term), literal(showCategories(categories)), literal(by.author), day(by.time), literal(by.reason)]]
      : [],
  );
  return [
    'Pairs of annotators by the categories that they gave one item, and alpha for each category against the rest:',
    table(
      ['Category', ...labels.map(literal), 'Alpha'],
      labels.map((label, row) => [literal(label), ...confusion[row], alphas[row]?.toFixed(3) ?? 'undefined']),
    ),
    '## Adjudication',
    decided.length > 0 ? table(['Item', 'Decision', 'By', 'On', 'Reason'], decided) : 'No item was adjudicated.',
  ];
}
