import { Option } from 'commander';
import { pagesOf, type Written } from '#shared/files/pages';
import { TAGGED_FORMAT_IDS, type TaggedFormatId } from '#shared/formats/tagged/format-ids';
import { streamedReport, type MatchReport, type Tally } from '#shared/lexicon/matching/report';
import { SILENCES } from '#shared/lexicon/matching/silences';
import { canStream } from '#shared/matcher/stream';
import { sameText } from '#shared/text/typed-list';
import { UserError } from '#shared/user-error';
import { positiveInteger } from '../arguments';
import { hitColumns } from '../hit-columns';
import { readLexiconOf, withLexiconFlags, type LexiconFlags } from '../lexicon-input';
import { formatOption, FORMATS, printRows, type OutputFormat } from '../output';
import { print, printAll } from '../terminal';
import { corpusCommand, openWorkspace, type CorpusFlags } from '../workspace';

const REPORTS = ['categories', 'terms', 'unmatched', 'documents'] as const;

interface Flags extends CorpusFlags, LexiconFlags {
  report?: (typeof REPORTS)[number];
  all?: boolean;
  check?: string;
  top?: number;
  randomSeed: number;
  format: OutputFormat | TaggedFormatId | 'spacy';
}

const SAMPLE_SIZE = 20;
const LISTED_DOCUMENTS = 50;

export const matchCommand = withLexiconFlags(corpusCommand('match'))
  .description('apply a lexicon to a corpus: coverage, hits, and the tagged documents')
  .addOption(
    new Option('--report <what>', 'what to list (default: categories for table and json, else documents)').choices(
      REPORTS,
    ),
  )
  .option('--all', 'also write the documents without a match')
  .addOption(new Option('--check <term>', "list a random sample of a term's matches").conflicts(['report', 'all']))
  .option('--random-seed <n>', 'which sample', positiveInteger, 1)
  .option(
    '--top <n>',
    `how many matches in a sample (default: ${SAMPLE_SIZE}), or documents in a table or JSON (${LISTED_DOCUMENTS})`,
    positiveInteger,
  )
  .addOption(formatOption().choices([...new Set([...FORMATS, ...TAGGED_FORMAT_IDS, 'spacy'])]))
  .addHelpText('after', '\nExample:\n  lexloom match posts.csv --lexicon energy.json --format jsonl > tagged.jsonl')
  .action(async (paths: string[], flags: Flags) => {
    const tagged = TAGGED_FORMAT_IDS.find((id) => id === flags.format);
    const { report = tagged ? 'documents' : 'categories' } = flags;
    const exported = report === 'documents' && flags.check === undefined ? tagged : undefined;
    const format = FORMATS.find((id) => id === flags.format) ?? 'table';
    if (flags.all && !exported) throw new UserError('--all is for tagged documents: add --format jsonl or csv.');
    if (format !== flags.format && !exported && (flags.report ?? flags.check) !== undefined)
      throw new UserError(`--format ${flags.format} writes no report or sample: leave out --report and --check.`);
    if (exported === 'brat' && process.stdout.isTTY)
      throw new UserError('--format brat writes a zip: add > tagged.zip.');

    const { entries } = await readLexiconOf(flags);
    const isOnePass = flags.check === undefined && flags.format !== 'spacy' && (report !== 'documents' || exported);
    const streams = Boolean(isOnePass) && canStream(entries);
    const workspace = openWorkspace(flags, { streams });
    const applied = { corpus: { ...(await workspace.mainCorpus(paths)), untagged: true }, entries };

    if (flags.check !== undefined) {
      const term = entries.find((entry) => sameText(entry.term, flags.check ?? ''))?.term;
      if (term === undefined)
        throw new UserError(`${flags.lexicon}: "${flags.check}" is not one of its accepted terms.`);
      const { matches, total } = await workspace.call('sampleMatches', {
        ...applied,
        term,
        size: flags.top ?? SAMPLE_SIZE,
        seed: flags.randomSeed,
      });
      await printRows(format, { name: 'matches', rows: matches, extra: { total }, columns: hitColumns(format) });
    } else if (flags.format === 'spacy') {
      const { writePatterns } = await import('#shared/formats/lexicon/spacy');
      print(writePatterns(entries, await workspace.call('matchedForms', applied)));
    } else if (report !== 'documents') {
      const withSilences = report !== 'categories' || format === 'json';
      const found = streams
        ? await workspace.stream(applied, (stream) => streamedReport(stream, withSilences))
        : await workspace.call('matchReport', applied);
      await printReport(format, report, found);
    } else if (exported) {
      const tagging = { format: exported, unmatched: flags.all ?? false };
      const { streamTagged } = await import('#shared/formats/tagged/tagged-documents');
      if (streams) await workspace.stream(applied, (stream) => printParts(streamTagged(stream, tagging), exported));
      else
        await printParts(
          pagesOf((from) => workspace.call('tagDocuments', { ...applied, ...tagging, from })),
          exported,
        );
    } else {
      const { documents, total } = await workspace.call('matchingDocuments', {
        ...applied,
        limit: flags.top ?? LISTED_DOCUMENTS,
      });
      const rows = documents.map(({ first, hits, terms }) => ({ id: first.id, hits, terms }));
      await printRows(format, {
        name: 'documents',
        rows,
        extra: { total },
        columns: { id: (row) => row.id, hits: (row) => row.hits, terms: (row) => row.terms.join(', ') },
      });
    }
  });

/** Text goes out as it is, which spares a copy of it. */
async function printParts(parts: AsyncIterable<Written>, format: TaggedFormatId): Promise<boolean> {
  return printAll(
    format === 'brat'
      ? (await import('#shared/formats/tagged/file-of')).fileOf(parts)
      : (parts as AsyncIterable<string>),
  );
}

async function printReport(
  format: OutputFormat,
  report: Flags['report'],
  { corpus, matched, categories, terms }: MatchReport,
) {
  const extra = { corpus, matched };
  const unmatched = terms.filter(({ hits }) => hits === 0);
  if (format === 'table') {
    const share = (part: number, whole: number) => `${part.toLocaleString('en')} of ${whole.toLocaleString('en')}`;
    print(
      `Matched ${share(matched.documents, corpus.documents)} documents and ${share(matched.words, corpus.words)} words. ` +
        `Terms that never match: ${share(unmatched.length, terms.length)}.\n\n`,
    );
  }
  const counts = { hits: (row: Tally) => row.hits, documents: (row: Tally) => row.documents };
  if (report === 'categories') {
    await printRows(format, {
      name: 'categories',
      rows: categories,
      extra: { ...extra, terms },
      columns: { category: (row) => row.name || '(none)', ...counts },
    });
  } else {
    await printRows(format, {
      name: 'terms',
      rows: report === 'terms' ? terms : unmatched,
      extra,
      columns: { term: (row) => row.term, ...counts, why: (row) => row.silence && SILENCES[row.silence] },
    });
  }
}
