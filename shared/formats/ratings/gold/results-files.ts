import { writeCsv, type CsvCell } from '../../../files/write-csv';
import { NO_CATEGORY } from '../../../ratings/categories/code-items';
import type { Results } from '../../../ratings/gold/results';

/** Empty for a tie, or without an answer. */
export const showCategories = (names: readonly string[] | null): string =>
  names ? names.join('; ') || NO_CATEGORY : '';

/** A row for each item, as a table shows it. */
export function resultRows(results: Results): Record<string, CsvCell>[] {
  if (results.kind === 'best-worst') {
    return results.terms.map(({ term, score, interval, counting, weight, showings }) => ({
      term,
      score: score ?? undefined,
      low: interval?.[0],
      high: interval?.[1],
      counting: counting ?? undefined,
      weight: weight ?? undefined,
      showings,
    }));
  }
  const isAdjudicated = results.terms.some(({ adjudication }) => adjudication);
  return results.terms.map(({ term, categories, majority, dawidSkene, probability, answers, adjudication }) => ({
    term,
    categories: showCategories(categories),
    majority: showCategories(majority),
    'dawid-skene': showCategories(dawidSkene),
    probability: probability ?? undefined,
    answers,
    ...(isAdjudicated && { adjudicator: adjudication?.author, reason: adjudication?.reason }),
  }));
}

export function writeResultsCsv(results: Results): string {
  const rows = resultRows(results);
  return writeCsv(
    Object.keys(rows[0]),
    rows.map((row) => Object.values(row)),
  );
}

/** What JSON holds beside the terms. */
export function resultsReport(results: Results) {
  const { kind, terms, answers, statistics, inDoubt } = results;
  const annotators = results.annotators.filter(({ name }) => name !== '');
  const values = Object.fromEntries(Object.entries(statistics).map(([name, { value }]) => [name, value]));
  return {
    kind,
    summary: { items: terms.length, annotators: annotators.length, answers, ...values, inDoubt: inDoubt.length },
    agreement: statistics,
    annotators,
    ...(kind === 'categories' && {
      rule: results.rule,
      labels: results.labels,
      alphas: results.alphas,
      confusion: results.confusion,
    }),
  };
}

export function writeResultsJson(results: Results): string {
  const { name: study, origin, madeWith, protocol, version: frozen, table, terms } = results;
  const about = { study, frozen, origin, madeWith, protocol, question: table.question };
  return `${JSON.stringify({ format: 'lexloom-results', version: 1, ...about, ...resultsReport(results), terms }, null, 2)}\n`;
}

/** The answers as they were given, in a table that `aggregate` reads. A comment on "don't know" has a row of its own. */
export function writeRawChoices({ table: { question, terms, annotators, choices, comments } }: Results): string {
  const keyOf = ({ annotator, shown }: { annotator: number; shown: number[] }) => `${annotator} ${shown.join()}`;
  const said = new Map(comments.map((comment) => [keyOf(comment), comment.text]));
  const answered = new Set(choices.map(keyOf));
  const unanswered = comments
    .filter((comment) => !answered.has(keyOf(comment)))
    .map((comment) => ({ ...comment, chosen: undefined }));
  const rows = [...choices, ...unanswered].flatMap((choice): CsvCell[][] => {
    const shown = choice.shown.map((term) => terms[term]);
    const rest = [annotators[choice.annotator], said.get(keyOf(choice))];
    if (question.kind === 'best-worst')
      return [[...shown, ...(choice.chosen?.map((at) => shown[at]) ?? ['', '']), ...rest]];
    const labels = choice.chosen?.map((at) => question.categories[at]) ?? [''];
    return (labels.length > 0 ? labels : [NO_CATEGORY]).map((label) => [...shown, label, ...rest]);
  });
  const header =
    question.kind === 'best-worst'
      ? ['Item1', 'Item2', 'Item3', 'Item4', 'BestItem', 'WorstItem']
      : ['term', 'category'];
  return writeCsv([...header, 'annotator', 'comment'], rows);
}
