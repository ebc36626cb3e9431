import { extensionOf, type InputFile } from '../../files/input-file';
import { UserError } from '../../user-error';
import type { Reader } from '../tables/reader';

export interface Format {
  label: string;
  extensions: string[];
  /** For an extension that most files have for other reasons: what the whole name must be. */
  named?: RegExp;
  /**
   * A `table` has its columns named in a header, and `records` name their own fields; the user chooses among both.
   * A `document` has the fields `text` and, perhaps, `id` and `title`.
   */
  shape: 'table' | 'records' | 'document';
  /** Whether `perLine` applies to it. */
  hasLines?: boolean;
  /** Readers load on first use, so that nobody waits for a library that their files do not need. */
  load: () => Promise<{ read: Reader }>;
}

export const X_ARCHIVE = /(?:^|\/)tweets?(?:-part\d+)?\.js$/i;

export const TSV: Format = {
  label: 'TSV',
  extensions: ['tsv', 'tab'],
  shape: 'table',
  load: () => import('../tables/read-csv'),
};

export const TEXT: Format = {
  label: 'Text',
  extensions: ['txt', 'text'],
  shape: 'document',
  hasLines: true,
  load: () => import('./read-text'),
};

export const WORKBOOK: Format = {
  label: 'Excel',
  extensions: ['xlsx', 'xlsm'],
  shape: 'table',
  load: () => import('../tables/xlsx/read-xlsx'),
};

export const REFERENCES: Format = {
  label: 'RIS or MEDLINE',
  extensions: ['ris', 'nbib', 'ciw'],
  shape: 'records',
  load: () => import('./bibliographies/read-tagged'),
};

const JSON_LINES: Format = {
  label: 'JSON Lines',
  extensions: ['jsonl', 'ndjson'],
  shape: 'records',
  load: () => import('../tables/read-json-lines'),
};
/** Reddit's dumps have no extension, or only that of their packing. */
const DUMP = /(?:^|\/)(?:[^./]+\.zst|(?:R[CS]_[^./]+|[^./]+_(?:comments|submissions))(?:\.gz)?)$/;

export const formats: Format[] = [
  JSON_LINES,
  { label: 'JSON', extensions: ['json'], shape: 'records', load: () => import('../tables/read-json') },
  { label: 'CSV', extensions: ['csv'], shape: 'table', load: () => import('../tables/read-csv') },
  TSV,
  WORKBOOK,
  {
    label: 'X archive',
    extensions: ['js'],
    named: X_ARCHIVE,
    shape: 'records',
    load: () => import('../tables/read-json'),
  },
  REFERENCES,
  {
    label: 'BibTeX',
    extensions: ['bib', 'bibtex'],
    shape: 'records',
    load: () => import('./bibliographies/read-bibtex'),
  },
  TEXT,
  {
    label: 'Markdown',
    extensions: ['md', 'markdown'],
    shape: 'document',
    hasLines: true,
    load: () => import('./read-markdown'),
  },
  { label: 'PDF', extensions: ['pdf'], shape: 'document', load: () => import('./read-pdf') },
  { label: 'Word', extensions: ['docx'], shape: 'document', load: () => import('./read-docx') },
  { label: 'HTML', extensions: ['html', 'htm', 'xhtml'], shape: 'document', load: () => import('./read-html') },
  { label: 'Inspec abstract', extensions: ['abstr'], shape: 'document', load: () => import('./read-inspec') },
];

export function findFormat(name: string): Format | undefined {
  if (DUMP.test(name)) return JSON_LINES;
  const extension = extensionOf(name);
  return formats.find((format) => format.extensions.includes(extension) && (format.named?.test(name) ?? true));
}

export function formatOf(file: InputFile): Format {
  const format = findFormat(file.name);
  if (format) return format;
  const known = formats.map(({ extensions, named }) => `${named ? 'tweets' : ''}.${extensions[0]}`).join(', ');
  throw new UserError(
    `${file.path}: not a kind of file that Lexloom reads. It reads ${known}, also in .gz, .zst and .zip.`,
  );
}
