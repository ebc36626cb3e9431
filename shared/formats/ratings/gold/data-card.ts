import { extent, sum } from 'd3-array';
import { AVERAGE_NAMES, showStatistic, STATISTICS } from '../../../ratings/analysis/explanations';
import { concernsAbout, statisticsOf, summaryOf, type GoldSet, type Protocol } from '../../../ratings/gold/gold-set';
import { goldByDocument, KEYPHRASE_VIEWS } from '../../../ratings/gold/keyphrase-views';
import { titleOf } from '../../../ratings/gold/listed-gold-set';
import { TOP_RATING } from '../../../ratings/sheet';
import { day, list, literal, provenance, table, treatmentFlags } from './card-parts';

/** What a paper needs to say about a gold set, in Markdown. */
export function writeDataCard(set: GoldSet): string {
  const { items, annotators, ratings, goldCount } = summaryOf(set);
  const sections = [
    `# Data card: ${literal(titleOf(set))}`,
    list({ 'Gold terms': `${goldCount} of ${items}`, 'Ratings counted': ratings, 'Annotators counted': annotators }),
    ...['## Provenance', provenance(set, set.documents.length)],
    ...['## Protocol', protocol(set)],
    ...['## Agreement', agreement(set)],
    ...['## Annotators', annotatorTable(set)],
    ...(set.documents.length > 0 ? ['## Keyphrases', keyphraseViews(set)] : []),
    ...['## Adjudication', adjudications(set)],
    ...['## Reproducing', reproducing(set)],
  ];
  return `${sections.join('\n\n')}\n`;
}

function protocol(set: GoldSet): string {
  const { instructions, scale, overlap, repeatShare, rounds, ...items }: Partial<Protocol> = set.protocol ?? {};
  const [fewest, most] = extent(set.terms, ({ ratings }) => ratings);
  const { average, threshold } = set.rule;
  const ends = scale?.low || scale?.high ? `, from “${literal(scale.low)}” to “${literal(scale.high)}”` : '';
  return list({
    Instructions: instructions ? `“${literal(instructions)}”` : 'not recorded',
    Scale: `0 to ${TOP_RATING}${ends}. A blank or “don't know” is no rating.`,
    'Ratings per term':
      fewest === most
        ? most
        : `${fewest} to ${most}, on average ${(set.counted.values.length / set.terms.length).toFixed(2)}`,
    'Terms without a rating': set.terms.filter(({ ratings }) => ratings === 0).length,
    Rounds:
      (overlap?.kind === 'rounds' || rounds !== 1) &&
      rounds &&
      `${rounds}. After the first, only terms in doubt got one more rating.`,
    'Practice items, not counted': items.practiceItems,
    'Check items, not counted': items.checkItems,
    'Hidden repeats': repeatShare && `${Math.round(100 * repeatShare)}% of terms. The first rating counts.`,
    Rule: `a term is gold when the ${AVERAGE_NAMES[average]} of its ratings is above ${threshold}.`,
  });
}

function agreement(set: GoldSet): string {
  const rows = statisticsOf(set.agreement).map(([name, statistic]) => {
    const { label, meaning } = STATISTICS[name];
    return [label, showStatistic(statistic), statistic.value === null ? statistic.reason : meaning];
  });
  const note =
    'Measured after any exclusion or reversal, and before adjudication. Intervals are bootstrapped over terms.';
  return `${table(['Statistic', 'Value', 'Meaning'], rows)}\n\n${note}`;
}

function annotatorTable({ annotators }: GoldSet): string {
  return table(
    ['Annotator', 'Ratings', 'Mean', 'Checks passed', 'Flags', 'Treatment'],
    annotators.map((annotator) => {
      const { name, ratings, mean, checks, treatment } = annotator;
      const passed = checks ? `${checks.asked - checks.failed} of ${checks.asked}` : '–';
      return [
        literal(name),
        ratings,
        mean?.toFixed(2) ?? '–',
        passed,
        concernsAbout(annotator).join('; ') || 'none',
        treatment,
      ];
    }),
  );
}

function keyphraseViews(set: GoldSet): string {
  const documents = goldByDocument(set);
  return table(
    ['View', 'Phrases', 'Meaning'],
    KEYPHRASE_VIEWS.map(({ id, label, meaning }) => [label, sum(documents, ({ gold }) => gold[id].length), meaning]),
  );
}

function adjudications({ terms }: GoldSet): string {
  const rows = terms.flatMap(({ term, score, gold, adjudication }) => {
    if (!adjudication) return [];
    const { author, time, reason } = adjudication;
    return [
      [
        literal(term),
        score?.toFixed(2) ?? '–',
        gold ? 'gold' : 'not gold',
        literal(author),
        day(time),
        literal(reason),
      ],
    ];
  });
  return rows.length > 0
    ? table(['Term', 'Score', 'Decision', 'By', 'On', 'Reason'], rows)
    : 'No term was adjudicated.';
}

function reproducing({ rule, annotators }: GoldSet): string {
  const flags = treatmentFlags(annotators.filter(({ ratings }) => ratings > 0));
  const command = `lexloom aggregate RATINGS --average ${rule.average} --threshold ${rule.threshold}${flags}`;
  return `On the raw ratings, this gives the scores and the agreement. Adjudications then overrule it.\n\n    ${command}`;
}
