import { rollup } from 'd3-array';
import { parse, stringify, YAMLError } from 'yaml';
import { spellingsOf } from '../../lexicon/editing/entry';
import { UserError } from '../../user-error';
import { quotedList } from '../tables/fields';
import { isFields } from '../tables/reader';
import { categoryLabelsOf, labelsOf } from '../tagged/category-labels';
import { AS_WRITTEN, type FoundLexicon, type LexiconFormat } from './format';

const DEEPEST = 20;

/** Keys within keys are joined by a dot, as quanteda names its features. */
function entriesUnder(value: unknown, keys: string[], path: string): FoundLexicon['entries'] {
  if (keys.length > DEEPEST) throw new UserError(`${path}: its categories lie over ${DEEPEST} deep.`);
  if (typeof value === 'string') return [{ term: value, categories: categoryLabelsOf([keys.join('.')]) }];
  if (Array.isArray(value))
    return value.flatMap((item) => entriesUnder(item, Array.isArray(item) ? [...keys, ''] : keys, path));
  return isFields(value)
    ? Object.entries(value).flatMap(([key, inner]) => entriesUnder(inner, [...keys, key], path))
    : [];
}

/** quanteda's dictionary: categories, which may be nested, each with a list of patterns. */
export const quanteda: LexiconFormat = {
  id: 'quanteda',
  label: "quanteda's YAML",
  extensions: ['yml', 'yaml'],
  holdsStatus: false,

  async read({ path, text, note }) {
    let value: unknown;
    try {
      // Under this schema "no", "null" and "1.10" stay the words that they are.
      value = parse((await text()).replace(/\r\n?/g, '\n'), { schema: 'failsafe', logLevel: 'error' });
    } catch (cause) {
      if (!(cause instanceof YAMLError || cause instanceof ReferenceError)) throw cause;
      throw new UserError(`${path}: not valid YAML. ${cause.message.split('\n')[0].replace(/:$/, '.')}`, { cause });
    }
    const entries = entriesUnder(value, [], path);
    const unsupported = entries.filter(({ term }) => /[\p{L}\p{N}*]\?|\?\p{L}/u.test(term)).map(({ term }) => term);
    if (unsupported.length > 0)
      note(`A ? stands only for itself here, and not for any letter: ${quotedList(unsupported)}.`);
    return { entries, matching: AS_WRITTEN };
  },

  write({ entries }) {
    const pairs = entries.flatMap((entry) =>
      labelsOf(entry.categories).map((name) => ({ name, terms: spellingsOf(entry) })),
    );
    const lists = rollup(
      pairs,
      (own) => [...new Set(own.flatMap(({ terms }) => terms))],
      ({ name }) => name,
    );
    // R reads YAML 1.1, in which a bare "no" or "y" is a truth value.
    return stringify(Object.fromEntries(lists), { version: '1.1', lineWidth: 0 });
  },
};
