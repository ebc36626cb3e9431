import { Interner } from '../arrays/interner';
import { derive, type Context } from '../corpus/derive';
import { tokenKey } from '../corpus/indexing/vocabulary';
import { Boundary } from '../text/boundaries';
import { fold } from '../text/fold';
import { Kind, tokenize } from '../text/tokenize';
import type { ComparisonOptions } from './options';

type Matching = ComparisonOptions['matching'];

export interface Matcher {
  /** Two terms match if their keys are equal. */
  keyOf: (term: string) => string;
  /** The keys whose words stand together in the tokens from `first` to `end`, or else in the corpus. */
  occurring: (keys: Iterable<string>, first?: number, end?: number) => Set<string>;
  note: string;
}

const NOTES: Record<Matching, string> = {
  stemmed: 'Stemmed matching: terms match if their words have the same stems.',
  exact: 'Exact matching: terms match if they are spelled alike, letter case and hyphens aside.',
};

export function matcherOf(context: Context, matching: Matching): Promise<Matcher> {
  return derive(context, ['matcher', matching], async ({ corpus }) => {
    const { tokens, forms, words, rules } = corpus;
    const stemmer = await rules.loadStemmer?.();
    const stems = new Map<string, string>();
    const stemOf = (key: string, kind: number) => {
      const stem = stems.get(key) ?? (stemmer && kind <= Kind.hashtag ? stemmer(key) : key);
      stems.set(key, stem);
      return stem;
    };
    const units = new Interner();
    const unitOfForm = forms.words.map((word, form) =>
      units.id(
        matching === 'exact' ? fold(forms.texts[form]) : stemOf(words.keys[word].toLowerCase(), words.kinds[word]),
      ),
    );

    function keyOf(term: string): string {
      const parts: string[] = [];
      tokenize(term, (token, _start, kind) =>
        parts.push(matching === 'exact' ? fold(token) : stemOf(tokenKey(rules, token, kind), kind)),
      );
      return parts.join(' ');
    }

    function occurring(keys: Iterable<string>, first = 0, end = tokens.forms.length): Set<string> {
      const wanted = new Set(keys);
      const beginnings = new Set(
        [...wanted].flatMap((key) => key.split(' ').map((_, i, parts) => parts.slice(0, i + 1).join(' '))),
      );
      const unitAt = (token: number) => units.strings[unitOfForm[tokens.forms[token]]];
      const found = new Set<string>();
      for (let start = first; start < end; start++) {
        for (let next = start + 1, key = unitAt(start); beginnings.has(key); key += ` ${unitAt(next++)}`) {
          if (wanted.has(key)) found.add(key);
          if (next === end || tokens.boundaries[next] >= Boundary.paragraph) break;
        }
      }
      return found;
    }

    return { keyOf, occurring, note: NOTES[matching] };
  });
}

/** The first spelling of each term, by its key and in order. */
export function byKey({ keyOf }: Matcher, terms: readonly string[]): Map<string, string> {
  const spellings = new Map<string, string>();
  for (const term of terms) {
    const key = keyOf(term);
    if (key && !spellings.has(key)) spellings.set(key, term);
  }
  return spellings;
}
