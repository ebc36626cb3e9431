import { wordsOfHashtag } from '../text/hashtags';
import { Kind } from '../text/tokenize';
import { languageOfForm, type CorpusText } from './corpus';

/** A longer hashtag is a sentence, and its runs of words too many to list. */
const MOST_WORDS = 12;

const indexes = new WeakMap<CorpusText, Map<string, number[]>>();

/** The hashtag forms by the keys of each run of their words, with spaces between, and by all their letters. */
function indexHashtags(corpus: CorpusText): Map<string, number[]> {
  const index = new Map<string, number[]>();
  corpus.forms.kinds.forEach((kind, form) => {
    if (kind !== Kind.hashtag) return;
    const { key } = languageOfForm(corpus, form);
    const words = wordsOfHashtag(corpus.forms.texts[form]);
    const keys = words.length > 1 ? words.slice(0, MOST_WORDS).map(key) : [];
    const runs = keys.flatMap((_, first) =>
      keys.slice(first).map((_key, i) => keys.slice(first, first + i + 1).join(' ')),
    );
    for (const run of new Set([...runs, `#${key(words.join(''))}`])) {
      if (!index.get(run)?.push(form)) index.set(run, [form]);
    }
  });
  return index;
}

/** The hashtag forms that hold some tokens as their words: #ClimateChange, #climate_change and #climatechange. */
export function hashtagsHolding(corpus: CorpusText, tokens: readonly string[]): Set<number> {
  const index = indexes.get(corpus) ?? indexHashtags(corpus);
  indexes.set(corpus, index);
  if (index.size === 0) return new Set();
  // A term that is typed as a hashtag asks for that hashtag.
  const isHashtag = tokens.some((token) => token.startsWith('#'));
  return new Set(
    corpus.allRules.flatMap((language) =>
      [...(isHashtag ? [] : [tokens.map(language.key).join(' ')]), `#${language.key(tokens.join(''))}`]
        .flatMap((run) => index.get(run) ?? [])
        .filter((form) => languageOfForm(corpus, form) === language),
    ),
  );
}
