import { languageName } from './languages';

/** Where Snowball's name for a language is not its usual one. */
const ALGORITHMS: Partial<Record<string, string>> = { st: 'Sesotho' };

/** Snowball's stemmer for a language, if it has one. It takes words in lower case. */
export async function loadSnowball(code: string): Promise<((word: string) => string) | undefined> {
  const { createStemmer, Languages } = await import('multilingual-stemmer');
  const name = ALGORITHMS[code] ?? languageName(code);
  return name in Languages ? createStemmer(Languages[name as keyof typeof Languages]) : undefined;
}
