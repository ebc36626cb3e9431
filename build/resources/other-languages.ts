import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { RESOURCES } from '#shared/resources';
import { LANGUAGES } from '#shared/text/languages';
import { loadLanguage } from '#shared/text/load-language';
import { commonWords } from './common-words';
import { resourcesIn, storeShares, zipfShares } from './frequencies';

/** General frequencies for the languages that have no step of their own, where there is a list of common words. */
export async function buildOtherLanguages(outDir: string): Promise<void> {
  for (const code of LANGUAGES.filter((each) => each !== 'en' && each !== 'ar')) {
    const language = await loadLanguage(resourcesIn(outDir), code);
    const frequencies = storeShares(zipfShares(commonWords(code)), language);
    await writeFile(join(outDir, RESOURCES.frequencies(code)), frequencies);
  }
}
