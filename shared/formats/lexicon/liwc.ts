import { writeCsvRows } from '../../files/write-csv';
import { spellingsOf, type Entry } from '../../lexicon/editing/entry';
import { UserError } from '../../user-error';
import { categoryLabelsOf, labelsOf } from '../tagged/category-labels';
import { csv } from './csv';
import { AS_WRITTEN, type FoundLexicon, type LexiconFormat } from './format';

const FENCE = '%';
const CODE = /^\d+$/;
/** Codes that hold only beside another word or category: `<of>131/125`, `(02 134)125/464`. */
const CONDITION = /^[<(].*[>)]\d/;

/** A word that counts only beside others, which are not counted themselves: `(we) enjoy*`. */
const CONTEXT = /\([^()]*\p{L}[^()]*\) |\([\d ]+\) | \([^()]*[\p{L}\d][^()]*\)/u;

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

/** LIWC looks words up in lower case, and each on one line only. */
function wordsByCategory(entries: readonly Entry[]) {
  const byWord = new Map<string, Set<string>>();
  for (const entry of entries) {
    for (const word of spellingsOf(entry).map((spelling) => spelling.toLowerCase())) {
      byWord.set(word, new Set([...(byWord.get(word) ?? []), ...labelsOf(entry.categories)]));
    }
  }
  return { names: [...new Set(entries.flatMap(({ categories }) => labelsOf(categories)))], byWord };
}

/** The dictionary of Linguistic Inquiry and Word Count: numbered categories between two `%`, then a term a line. */
export const liwc: LexiconFormat = {
  id: 'liwc',
  label: 'a LIWC dictionary',
  extensions: ['dic'],
  holdsStatus: false,

  async read({ path, text, note }) {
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
        if (CONTEXT.test(term))
          note(`Line ${i + 1}: "${term}" is left out, since a context in brackets is not supported.`);
        else entries.push({ term, categories: categoryLabelsOf(labels), contextual: labels.length < codes.length });
      }
    }
    if (fences < 2) throw new UserError(`${path}: a LIWC dictionary lists its categories between two lines of %.`);
    return { entries, matching: AS_WRITTEN };
  },

  write({ entries }) {
    const { names, byWord } = wordsByCategory(entries);
    const codes = new Map(names.map((name, i) => [name, i + 1]));
    const rows = [
      [FENCE],
      ...names.map((name) => [codes.get(name), name]),
      [FENCE],
      ...Array.from(byWord, ([word, labels]) => [word, ...Array.from(labels, (label) => codes.get(label))]),
    ];
    return rows.map((row) => `${row.join('\t')}\n`).join('');
  },
};

/** The dictionary of LIWC-22: a table with a column for each category, and an X where a term is in it. */
export const liwcTable: LexiconFormat = {
  id: 'dicx',
  label: 'a LIWC-22 dictionary',
  extensions: ['dicx'],
  holdsStatus: false,
  read: async (source) => ({ ...(await csv.read(source)), matching: AS_WRITTEN }),
  write({ entries }) {
    const { names, byWord } = wordsByCategory(entries);
    const rows = Array.from(byWord, ([word, labels]) => [word, ...names.map((name) => (labels.has(name) ? 'X' : ''))]);
    return writeCsvRows([['DicTerm', ...names], ...rows]);
  },
};
