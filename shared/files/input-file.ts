export interface InputFile {
  /** What messages call the file: its path as the user gave it. */
  path: string;
  /** Its name inside the chosen folder, with forward slashes. It gives the format, and ids where the file has none. */
  name: string;
  /** Reads the file from its start. */
  bytes: () => AsyncIterable<Uint8Array>;
  /** The file beside it that completes it: the keyphrases of a benchmark's text, or the long posts of an X archive. */
  companion?: InputFile;
  /** Unpacks its bytes, where that takes more than a browser has. */
  unpack?: (packed: AsyncIterable<Uint8Array>) => AsyncIterable<Uint8Array>;
}

export function placeOf(file: Pick<InputFile, 'path'>, line: number): string {
  return `${file.path}, line ${line}`;
}

const EXTENSION = /\.([^./]+)(?:\.gz|\.zst)?$/i;

/** "posts.CSV.gz" gives "csv". */
export function extensionOf(name: string): string {
  return EXTENSION.exec(name)?.[1].toLowerCase() ?? '';
}

export function withoutExtension(name: string): string {
  return name.replace(EXTENSION, '');
}
