import { spellingsOf } from '../../lexicon/editing/entry';
import { UserError } from '../../user-error';
import { categoryLabelsOf, labelsOf } from '../tagged/category-labels';
import type { FoundLexicon, LexiconFormat } from './format';

const FENCE = '%';
const CODE = /^\d+$/;
/** Codes that hold only beside another word or category: `<of>131/125`, `(02 134)125/464`. */
const CONDITION = /^[<(].*[>)]\d/;

/** Tabs part a term from its codes. In a file typed with spaces, the codes are the numbers at the end. */
function fieldsOf(line: string): string[] {
  if (line.includes('\t')) {
    const [term, ...rest] = line.split('\t').map((field) => field.trim());
    return [term, ...rest.flatMap((field) => (CONDITION.test(field) ? field : (field.match(/\S+/g) ?? [])))];
  }
  const words = line.split(/\s+/);
  const end = Math.max(1, words.findLastIndex((word) => !CODE.test(word)) + 1);
  return [words.slice(0, end).join(' '), ...words.slice(end)];
}

/** The dictionary of Linguistic Inquiry and Word Count: numbered categories between two `%`, then a term a line. */
export const liwc: LexiconFormat = {
  id: 'liwc',
  label: 'a LIWC dictionary',
  extensions: ['dic'],
  holdsStatus: false,

  async read({ path, text }) {
    const names = new Map<number, string>();
    const entries: FoundLexicon['entries'] = [];
    let fences = 0;
    for (const [i, typed] of (await text()).split(/\r\n?|\n/).entries()) {
      const line = typed.trim();
      const refuse = (cause: string): never => {
        throw new UserError(`${path}, line ${i + 1}: ${cause}.`);
      };
      if (line === FENCE) fences++;
      else if (line === '' || fences === 0) continue;
      else if (fences === 1) {
        const [, code, name] = /^(\d+)\s+(\S.*)$/s.exec(line) ?? refuse('expected a number and a category, or %');
        if (names.has(Number(code))) refuse(`two categories have the number ${code}`);
        names.set(Number(code), name);
      } else {
        const [term, ...codes] = fieldsOf(line);
        const labels = codes
          .filter((code) => !CONDITION.test(code))
          .map((code) => names.get(Number(code)) ?? refuse(`"${code.slice(0, 40)}" is not the number of a category`));
        entries.push({ term, categories: categoryLabelsOf(labels), contextual: labels.length < codes.length });
      }
    }
    if (fences < 2) throw new UserError(`${path}: a LIWC dictionary lists its categories between two lines of %.`);
    return { entries, matching: { forms: 'written', letterCase: 'any', extent: 'word' } };
  },

  write({ entries }) {
    const names = [...new Set(entries.flatMap(({ categories }) => labelsOf(categories)))];
    const codes = new Map(names.map((name, i) => [name, i + 1]));
    // LIWC looks words up in lower case, and each on one line only.
    const byWord = new Map<string, Set<string>>();
    for (const entry of entries) {
      for (const word of spellingsOf(entry).map((spelling) => spelling.toLowerCase())) {
        byWord.set(word, new Set([...(byWord.get(word) ?? []), ...labelsOf(entry.categories)]));
      }
    }
    const rows = [
      [FENCE],
      ...names.map((name) => [codes.get(name), name]),
      [FENCE],
      ...Array.from(byWord, ([word, labels]) => [word, ...Array.from(labels, (label) => codes.get(label))]),
    ];
    return rows.map((row) => `${row.join('\t')}\n`).join('');
  },
};
