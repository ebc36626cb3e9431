import { range } from 'd3-array';
import { version } from '../../../package.json';
import { summarise } from '../../browse/summary';
import type { TextContext } from '../../corpus/derive';
import { tabulate } from '../../report/report';
import { escapeMarkdown, writeMarkdown } from '../../report/writers/markdown';
import { categoriesIn } from '../categories';
import { categoryRates } from './rates';
import type { AnalysisRequest } from './requests';
import { validationTables } from './tables';
import { validateDictionary } from './validate';

const HARMFUL_TERMS = 10;
const FINGERPRINT_LENGTH = 12;

/** What a dictionary holds, who chose its terms and how well it does, in Markdown. */
export async function dictionaryCard(
  context: TextContext,
  request: AnalysisRequest<'dictionaryCard'>,
): Promise<string> {
  const { corpus, entries, countNegated, name, corpusName } = request;
  const validation = await validateDictionary(context, request);
  const tables = validationTables(validation);
  const { groups } = await categoryRates(context, { corpus, entries, countNegated, measure: 'documents' });
  const { names, ofEntry } = categoriesIn(entries);
  const automatic = new Set(request.automatic);
  const termsOf = (category: number) =>
    entries
      .filter((_, i) => ofEntry[i].includes(category))
      .map(({ term }) => term)
      .sort();
  const automaticCount = entries.filter(({ term }) => automatic.has(term)).length;
  const { documents, words, language } = await summarise(context);
  const ordered = entries.map((entry) => JSON.stringify(entry)).sort();
  const fingerprint = context.host.digest(ordered.join()).slice(0, FINGERPRINT_LENGTH);
  const count = (number: number) => number.toLocaleString('en');
  const title = escapeMarkdown(name);
  const pairs = validation.pairs.filter(({ category }) => category !== null);

  const contents = tabulate({ id: 'contents', title: 'Categories', notes: [] }, range(names.length), [
    ['Category', 'text', (i) => names[i]],
    ['Terms', 'count', (i) => termsOf(i).length],
    ['Automatic', 'count', (i) => termsOf(i).filter((term) => automatic.has(term)).length],
    ['% of documents with a hit', 'number', (i) => groups[0].rates[i].value],
    ['Hits', 'count', (i) => groups[0].rates[i].hits],
    ['Negated hits', 'count', (i) => groups[0].rates[i].negated],
  ]);
  const listed = (category: number) =>
    termsOf(category)
      .map((term) => escapeMarkdown(term) + (automatic.has(term) ? '†' : ''))
      .join(', ');
  const blocks = [
    `# Dictionary card: ${title}`,
    [
      `- Terms: ${count(entries.length)}, of which ${count(automaticCount)} automatic (accepted by Lexloom, with no person's review)`,
      `- Fingerprint of the terms and how they match: \`${fingerprint}\``,
      `- Corpus: ${escapeMarkdown(corpusName)}; ${count(documents)} documents, ${count(words)} words, language \`${language}\``,
      `- Cite as: ${title}, dictionary ${fingerprint}, validated with Lexloom ${version}`,
    ].join('\n'),
    '## Contents',
    writeMarkdown(contents),
    '## Validation',
    `Labels and their categories: ${pairs.map(({ label, category }) => escapeMarkdown(`${label} → ${category}`)).join(', ') || 'none'}.`,
    writeMarkdown(tables.categories),
    writeMarkdown(tables.confusions),
    ...(tables.harmful.rows.length > 0
      ? [writeMarkdown({ ...tables.harmful, rows: tables.harmful.rows.slice(0, HARMFUL_TERMS) })]
      : []),
    '## Limits',
    "The figures hold for texts like these, and take the labels to be right. Intervals are Wilson's, over documents. " +
      'If terms were added or dropped after reading the documents that were checked, the figures are too high.',
    '## Terms',
    ...(automaticCount > 0 ? ['† marks an automatic term.'] : []),
    ...names.map((category, i) => `**${escapeMarkdown(category)}**: ${listed(i)}`),
  ];
  return `${blocks.map((block) => block.trimEnd()).join('\n\n')}\n`;
}
