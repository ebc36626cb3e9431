import { row } from '../arrays/rows';
import { languageOfWord, type Corpus } from '../corpus/corpus';
import { Boundary } from '../text/boundaries';
import { Tag } from '../text/tags';
import { wordsOfRun, type Runs } from './runs';

const GREEK_NAMES = new Map(
  Object.entries({ α: 'alpha', β: 'beta', γ: 'gamma', δ: 'delta', ε: 'epsilon', κ: 'kappa', λ: 'lambda', ω: 'omega' }),
);

/**
 * The runs that are one concept with each run, itself among them: those that differ in spelling, hyphens and spaces,
 * or as "speed of the wind" does from "wind speed", and the `pairs` of an abbreviation and its long form.
 */
export function conceptsOf(corpus: Corpus, runs: Runs, pairs: readonly number[][]): (readonly number[])[] {
  const { tokens, words } = corpus;
  const spellings = words.keys.map((key, word) => {
    const spelled = key.replace(/^\p{sc=Greek}$/u, (letter) => GREEK_NAMES.get(letter) ?? letter);
    return languageOfWord(corpus, word).neutralSpelling?.(spelled) ?? spelled;
  });

  function keyOf(run: number): string {
    const own = wordsOfRun(runs, run);
    const first = row(runs.places, run)[0];
    const link = own.findIndex(
      (_, i) => i > 0 && tokens.tags[first + i] === Tag.preposition && tokens.boundaries[first + i] === Boundary.space,
    );
    const modifier = own.slice(link + 1).filter((_, i) => tokens.tags[first + link + 1 + i] !== Tag.determiner);
    return (link < 0 ? own : [...modifier, ...own.slice(0, link)]).map((word) => spellings[word]).join('');
  }

  const byKey = new Map<string, number[]>();
  const concepts = Array.from(runs.counts, (_, run) => {
    const key = keyOf(run);
    const concept = byKey.get(key) ?? [];
    byKey.set(key, concept);
    concept.push(run);
    return concept;
  });
  for (const [short, long] of pairs) {
    const joined = [...new Set([...concepts[long], ...concepts[short]])];
    for (const run of joined) concepts[run] = joined;
  }
  return concepts;
}
