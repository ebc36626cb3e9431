import type { ReadOptions } from '#shared/formats/read-options';
import { textLines } from '#shared/formats/text-chunks';
import { diskFile } from './find-files';

/** The terms of a file that holds one on each line, without blank lines or repeats. */
export async function readTerms(path: string, options: Pick<ReadOptions, 'encoding'> = {}): Promise<string[]> {
  const terms = new Set<string>();
  for await (const { lines } of textLines(diskFile(path), options)) {
    for (const line of lines) terms.add(line.normalize().replace(/\s+/g, ' ').trim());
  }
  terms.delete('');
  return [...terms];
}
