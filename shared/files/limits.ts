import { UserError } from '../user-error';

/** The most that the readers take. docs/reference/formats.md lists the same figures. */
export const limits = {
  /** Characters in one line, row, JSON value or text file. */
  recordLength: 32_000_000,
  /** Bytes in one file, after unpacking. */
  fileSize: 8_000_000_000,
  /** Bytes in a file that is read whole, such as a PDF. */
  wholeFileSize: 300_000_000,
  /** Bytes in a Word or Excel file, after unpacking. */
  unpackedOfficeSize: 400_000_000,
  /** Different values in a column of labels. */
  labels: 200,
  /** Files in one import. */
  files: 500_000,
  /** Levels of nested JSON that are offered as columns. */
  nesting: 8,
};

export function recordTooLong(place: string): UserError {
  const limit = limits.recordLength / 1e6;
  return new UserError(`${place}: longer than the limit of ${limit} million characters. Split it into documents.`);
}

export function fileTooLarge(name: string): UserError {
  return new UserError(`${name}: larger than the limit of ${limits.fileSize / 1e9} GB. Split it into smaller files.`);
}

export function tooManyCells(place: string, cells: number, columns: number): UserError {
  return new UserError(
    `${place}: ${cells} cells in a table of ${columns}. Put text that holds the separator in double quotes.`,
  );
}

export function tooManyFiles(name: string): UserError {
  return new UserError(`${name}: past the limit of ${limits.files.toLocaleString('en')} files in one import.`);
}
