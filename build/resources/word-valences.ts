import { readFileSync, writeFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { packWordTable } from '#shared/arrays/word-table';
import { RESOURCES } from '#shared/resources';
import { fold } from '#shared/text/fold';
import { VALENCE_STEPS } from '#shared/vectors/valence';
import { commonWords } from './common-words';

/** By language, a number for each of its common words in turn. It holds no words. `npm run fit:valence` makes it. */
const FILE = join(import.meta.dirname, 'word-valences.json.gz');
type WordValences = Record<string, number[]>;

export const readWordValences = () => JSON.parse(gunzipSync(readFileSync(FILE)).toString()) as WordValences;

export function writeWordValences(valences: WordValences): void {
  const rounded = (_: string, value: unknown) =>
    typeof value === 'number' ? Math.round(value * VALENCE_STEPS) / VALENCE_STEPS : value;
  writeFileSync(FILE, gzipSync(JSON.stringify(valences, rounded), { level: 9 }));
}

export async function buildWordValences(outDir: string): Promise<void> {
  const all = readWordValences();
  for (const [code, valences] of Object.entries(all)) {
    const words = commonWords(code);
    // Of spellings that fold alike, the commonest comes last and stands.
    const entries = valences.map((valence, i) => [fold(words[i]), valence * VALENCE_STEPS] as const).reverse();
    await writeFile(join(outDir, RESOURCES.wordValences(code)), packWordTable(new Map(entries)));
  }
  await writeFile(join(outDir, RESOURCES.valenceLanguages), JSON.stringify(Object.keys(all)));
}
