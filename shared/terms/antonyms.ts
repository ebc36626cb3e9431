import { derive, type Context } from '../corpus/derive';
import { readJson, RESOURCES } from '../resources';

/** Prefixes that negate, in the languages of Europe. */
const NEGATING = /^(?:un|in|im|il|ir|dis|non|anti|on|des|dé|mis|ne|не)-?$/;

/** Tells opposites that valence does not: a word and its negation, and in English those that WordNet lists. */
export function antonymTest(context: Context): Promise<(a: number, b: number) => boolean> {
  return derive(context, ['antonyms'], async ({ host, corpus }) => {
    const { keys } = corpus.words;
    const listed = new Set(await readJson<string[]>(host, RESOURCES.englishAntonyms));
    const opposes = (a: string, b: string) =>
      listed.has(`${a} ${b}`) || (a.endsWith(b) && NEGATING.test(a.slice(0, -b.length)));
    return (a, b) => opposes(keys[a], keys[b]) || opposes(keys[b], keys[a]);
  });
}
