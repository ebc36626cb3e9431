import { bisector } from 'd3-array';
import { fold } from '../text/fold';
import { Kind } from '../text/tokenize';
import type { CorpusText } from './corpus';

interface Spelling {
  text: string;
  form: number;
}

/** By first letter, each sorted when it is first asked for: sorting all at once would hold up the first wildcard. */
type Spellings = Map<number, { forms: number[]; sorted?: Spelling[] }>;

const spellingsOf = new WeakMap<CorpusText, Spellings>();
const byText = bisector(({ text }: Spelling) => text);

/** The forms that begin with a prefix, as written or without their inflection (such as an Arabic article). */
export function formsWithPrefix(corpus: CorpusText, prefix: string): Set<number> {
  const spellings = spellingsOf.get(corpus) ?? groupByFirstLetter(corpus);
  spellingsOf.set(corpus, spellings);
  const start = fold(prefix);
  const group = spellings.get(start.charCodeAt(0));
  if (!group) return new Set();
  const sorted = (group.sorted ??= sortSpellings(corpus, group.forms));
  const fitting = sorted.slice(byText.left(sorted, start), byText.left(sorted, `${start}\uffff`));
  return new Set(fitting.map(({ form }) => form));
}

/** The words and hashtags that end in some letters, or hold them `anywhere`, as written or without their inflection. */
export function formsWithSuffix(corpus: CorpusText, letters: string, anywhere: boolean): Set<number> {
  const wanted = fold(letters);
  const fits = (text: string) => (anywhere ? text.includes(wanted) : text.endsWith(wanted));
  const found = new Set<number>();
  corpus.forms.kinds.forEach((kind, form) => {
    if (kind <= Kind.hashtag && (fits(uninflected(corpus, form)) || fits(asWritten(corpus, form)))) found.add(form);
  });
  return found;
}

const asWritten = ({ forms }: CorpusText, form: number) => fold(forms.texts[form]);
const uninflected = ({ forms, words }: CorpusText, form: number) => words.keys[forms.words[form]];

function groupByFirstLetter(corpus: CorpusText): Spellings {
  const groups: Spellings = new Map();
  const add = (letter: number, form: number) =>
    groups.get(letter)?.forms.push(form) ?? groups.set(letter, { forms: [form] });
  for (let form = 0; form < corpus.forms.texts.length; form++) {
    const written = asWritten(corpus, form).charCodeAt(0);
    const plain = uninflected(corpus, form).charCodeAt(0);
    add(written, form);
    if (plain !== written) add(plain, form);
  }
  return groups;
}

function sortSpellings(corpus: CorpusText, forms: number[]): Spelling[] {
  const spellings: Spelling[] = [];
  for (const form of forms) {
    const written = asWritten(corpus, form);
    const plain = uninflected(corpus, form);
    spellings.push({ text: written, form });
    if (plain !== written) spellings.push({ text: plain, form });
  }
  return spellings.sort((a, b) => (a.text < b.text ? -1 : Number(a.text > b.text)));
}
