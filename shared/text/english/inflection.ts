/** The singular that spelling alone suggests. It serves slang and jargon, which no dictionary lists. */
export function regularSingular(word: string): string {
  if (word.length < 4 || !word.endsWith('s') || /(?:ss|us|is)$/.test(word)) return word;
  if (word.length > 4 && word.endsWith('ies')) return `${word.slice(0, -3)}y`;
  return word.slice(0, /(?:ss|ch|sh|x)es$/.test(word) ? -2 : -1);
}

/** The key that the inflections of a folded word share. `lemmas` lists the words for which the rule above is wrong. */
export function englishKey(word: string, lemmas: ReadonlyMap<string, string>): string {
  const bare = word.endsWith("'s") ? word.slice(0, -2) : word;
  return lemmas.get(bare) ?? regularSingular(bare);
}
