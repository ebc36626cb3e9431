/** The analyses as tables, for the window, the command line and files. */
import { sort } from 'd3-array';
import { NO_DIFFERENCE } from '../../arrays/percentile-interval';
import { tabulate, type Field, type Table } from '../../report/report';
import type { Drivers } from './driving-terms';
import type { Estimate } from './estimate';
import { MOST_GROUPS } from './grouping';
import type { Rates } from './rates';
import type { Measure, Rule } from './requests';
import type { Validation } from './validate';

export const MEASURE_LABELS: Record<Measure, string> = { documents: '% of documents', words: 'Hits per 1,000 words' };
export const RULE_LABELS: Record<Rule, string> = {
  most: 'the category with most hits',
  any: 'every category with a hit',
  meaning: 'the closest category by meaning',
};

const many = (count: number, noun: string) => `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
const negation = (isCounted: boolean) => `Negated hits are ${isCounted ? 'counted' : 'left out'}.`;

export function ratesHeading({ measure, column, period, countNegated, leftOut, groups }: Rates) {
  const by = column ?? period;
  const subject =
    measure === 'documents' ? 'Documents with a hit of each category' : 'Hits of each category per 1,000 words';
  const { withoutGroup, inSmallGroups } = leftOut;
  const notes = [
    'Intervals are 95%, with documents as the unit.',
    groups.some(({ rates }) => rates[0].low === null) && 'A group of one document has none.',
    negation(countNegated),
    period === 'week' && 'Weeks start on Monday.',
    withoutGroup > 0 && `Left out: ${many(withoutGroup, 'document')} with no ${period ? `known ${period}` : 'value'}.`,
    inSmallGroups > 0 &&
      `Left out: ${many(inSmallGroups, 'document')} outside the ${many(MOST_GROUPS, 'largest group')}.`,
  ];
  return { title: by === undefined ? subject : `${subject}, by ${by}`, notes: notes.filter((note) => note !== false) };
}

export const rateRows = ({ groups }: Rates) => groups.flatMap((group) => group.rates.map((rate) => ({ group, rate })));

export const ratesTable = (rates: Rates): Table =>
  tabulate({ id: 'rates', ...ratesHeading(rates) }, rateRows(rates), [
    [rates.column ?? rates.period ?? 'Group', 'text', ({ group }) => group.label],
    ['Category', 'text', ({ rate }) => rate.category],
    [MEASURE_LABELS[rates.measure], 'number', ({ rate }) => rate.value],
    ['Low', 'number', ({ rate }) => rate.low],
    ['High', 'number', ({ rate }) => rate.high],
    ['Hits', 'count', ({ rate }) => rate.hits],
    ['Negated', 'count', ({ rate }) => rate.negated],
    ['With a hit', 'count', ({ rate }) => rate.documents],
    ['Documents', 'count', ({ group }) => group.documents],
    ['Words', 'count', ({ group }) => group.words],
  ]);

/** The first row is the whole category. */
export function driversTable({ category, group, against, measure, whole, terms }: Drivers): Table {
  const notes = [
    `${MEASURE_LABELS[measure]}, with the 95% interval of the difference. The intervals are not corrected for the number of terms.`,
    ...(measure === 'documents'
      ? ["A document may hold several terms, so theirs do not add up to the category's."]
      : []),
  ];
  const title = `Terms of ${category}: ${group} against ${against ?? 'the rest'}`;
  return tabulate(
    { id: 'terms', title, notes },
    [{ term: '(all terms)', ...whole }, ...terms],
    [
      ['Term', 'terms', (row) => row.term],
      ['Difference', 'number', (row) => row.value],
      ['Low', 'number', (row) => row.low],
      ['High', 'number', (row) => row.high],
      ['Rate here', 'number', (row) => row.rate],
      ['Rate there', 'number', (row) => row.otherRate],
      ['Hits here', 'count', (row) => row.hits],
      ['Hits there', 'count', (row) => row.otherHits],
    ],
  );
}

/** What was checked against what, and what was left out. */
export function validationNotes(validation: Validation): string[] {
  const { source, rule, countNegated, guided, documents, pairs, names, categories } = validation;
  const unjudged = names.filter((name) => !categories.some(({ category }) => category === name));
  const unpaired = pairs.filter(({ category }) => category === null).map(({ label }) => label);
  return [
    `Checked on ${many(documents.tested, 'document')} against "${source}". A document is given ${RULE_LABELS[rule]}${rule === 'most' ? ', and none in a tie' : ''}.`,
    negation(countNegated),
    guided && `Left out: ${many(documents.guiding, 'document')} whose labels guided the choice of terms.`,
    documents.unlabelled > 0 && `Left out: ${many(documents.unlabelled, 'document')} without a label.`,
    unpaired.length > 0 && `Labels that stand for no category: ${unpaired.join(', ')}.`,
    unjudged.length > 0 && `Categories without labelled documents have no figures: ${unjudged.join(', ')}.`,
  ].filter((note) => note !== false);
}

export const harmfulTerms = ({ terms }: Validation) =>
  sort(
    terms.filter(({ harm }) => harm > NO_DIFFERENCE),
    ({ harm }) => -harm,
  );

export function validationTables(validation: Validation) {
  const { rule, names, categories, confusions, terms, catching, macroF1 } = validation;
  type Figures = (typeof categories)[number];
  const estimate = (label: string, short: string, of: (row: Figures) => Estimate | null): Field<Figures>[] => [
    [label, 'score', (row) => of(row)?.value],
    [`${short} 95%`, 'text', (row) => of(row) && `${of(row)?.low?.toFixed(2)}–${of(row)?.high?.toFixed(2)}`],
  ];
  const termFields: Field<(typeof terms)[number]>[] = [
    ['Term', 'terms', (row) => row.term],
    ['Category', 'text', (row) => row.category],
    ['Documents', 'count', (row) => row.documents],
    ['Wrong', 'count', (row) => row.wrong],
    ['Precision', 'score', (row) => row.precision],
    ['Recall', 'score', (row) => row.recall],
    ['F1', 'score', (row) => row.f1],
    ['Gain without it', 'change', (row) => 100 * row.harm],
  ];
  const gains = `A gain is in hundredths of macro F1${rule === 'meaning' ? ', when hits are counted' : ''}.`;
  const summary = [`Macro F1 is ${macroF1?.toFixed(3) ?? 'undefined'}.`, ...validationNotes(validation)];
  return {
    categories: tabulate({ id: 'categories', title: 'Precision, recall and F1', notes: summary }, categories, [
      ['Category', 'text', (row) => row.category],
      ...estimate('Precision', 'P', (row) => row.precision),
      ...estimate('Recall', 'R', (row) => row.recall),
      ...estimate('F1', 'F1', (row) => row.f1),
      ['Missed', 'count', (row) => row.labelled - row.right],
      ['Wrong', 'count', (row) => row.given - row.right],
      ['Labelled', 'count', (row) => row.labelled],
    ]),
    confusions: tabulate(
      {
        id: 'confusions',
        title: 'Confusions',
        notes: ['Each row is a label, and each column the category that its documents were given.'],
      },
      confusions,
      [
        ['Label', 'text', (row) => row.label],
        ...names.map((name, i): Field<(typeof confusions)[number]> => [name, 'count', (row) => row.given[i]]),
        ['No category', 'count', (row) => row.none],
      ],
    ),
    harmful: tabulate(
      {
        id: 'harmful',
        title: 'Terms that do most harm',
        notes: [
          'Dropping terms for these figures fits the lexicon to these documents: read their sentences first.',
          gains,
        ],
      },
      harmfulTerms(validation),
      termFields,
    ),
    catching: tabulate(
      {
        id: 'catching',
        title: 'Terms that would catch missed documents',
        notes: [
          'Found and counted in the half of the documents that may guide the lexicon. Once one is added, only the other half is fit to judge it.',
          gains,
        ],
      },
      catching,
      [
        ['Term', 'terms', (row) => row.term],
        ['Category', 'text', (row) => row.category],
        ['Catches', 'count', (row) => row.caught],
        ['Documents', 'count', (row) => row.documents],
        ['Precision', 'score', (row) => row.precision],
        ['Gain with it', 'change', (row) => 100 * row.gain],
      ],
    ),
    terms: tabulate(
      {
        id: 'terms',
        title: 'Each term',
        notes: [
          'A term is right in a document that has the label of its category. Terms without a hit are not listed.',
          gains,
        ],
      },
      terms,
      termFields,
    ),
  };
}
