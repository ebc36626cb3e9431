import { expect, it } from 'vitest';
import { shown } from '#shared/formats/layout/layout';
import { liwcTable } from '#shared/formats/lexicon/liwc';
import { quanteda } from '#shared/formats/lexicon/quanteda';
import { readLexicon } from '#shared/formats/lexicon/read-lexicon';
import { memoryFile } from './memory-file';

const brief = ({ entries }) =>
  entries
    .map(({ term, status, categories, weight }) =>
      [term, status === 'accepted' ? '' : status, ...categories, weight ?? ''].filter((part) => part !== '').join(' '),
    )
    .join(', ');
const read = async (name, content, options) => brief(await readLexicon(memoryFile(name, content), options));
const notesOn = async (name, content) =>
  (await shown((onLayout) => readLexicon(memoryFile(name, content), {}, onLayout))).layout.notes.join(' ');

it.each([
  ['AFINN', 'a.txt', 'grim\t-2\nword\t1\nnot bad\t2\n', 'grim -2, word 1, not bad 2'],
  ['VADER', 'a.txt', `:-"\t-0.5\t0.5\t[0, -1, 0]\r\n'-)\t1.5\t0.5\t[1, 2, 2]\r\n`, `:-" -0.5, '-) 1.5`],
  [
    'NRC',
    'a.txt',
    'A notice.\n\nhail\tfear\t1\nhail\tjoy\t0\nmug\tfear\t0\nmug\tjoy\t0\nword\tfear\t0\nword\tjoy\t1\n',
    'hail fear, word joy',
  ],
  [
    'NRC with a header',
    'a.tsv',
    'word\tcategory\tassociation\nhail\tjoy\t0\nhail\tfear\t1\nmug\tjoy\t0\n',
    'hail fear',
  ],
  ["NRC's intensities", 'a.txt', 'hail\tfear\t0.61\nfeast\tjoy\t0.8\n', 'hail fear 0.61, feast joy 0.8'],
  [
    "NRC's translations",
    'a.txt',
    'English Word\tfear\tjoy\tDutch Word\nhail\t1\t0\thagel\nmug\t0\t0\tmok\n',
    'hail fear',
  ],
  ['HurtLex', 'a.tsv', 'id\tpos\tcategory\tstereotype\tlemma\tlevel\nEN1\tn\tan\tno\tweasel\tinclusive\n', 'weasel an'],
  ['Hu and Liu', 'a.txt', ';;;;\n; Kind words\n;\n\nneat\n#tidy\n;)\n', 'neat, #tidy, ;)'],
  ['LIWC-22', 'a.dicx', 'DicTerm,status,Heat\nrank*,X,\nkiln,,X\n', 'rank* status, kiln Heat'],
  [
    'quanteda',
    'a.yml',
    'clay:\n  wet: [slip, no]\n  dry:\n    - bisque ware\n',
    'slip clay.wet, no clay.wet, bisque ware clay.dry',
  ],
  ['weights after commas', 'a.txt', 'grim,-2\nneat,2.5\n', 'grim -2, neat 2.5'],
  ['a yes/no column', 'a.csv', 'term,keep\nkiln,yes\nsock,no\nclay,\n', 'kiln, sock rejected, clay later'],
  ['a gold set', 'a.csv', 'term,mean,gold,rating: A\nkiln,9,true,9\nsock,1,false,1\n', 'kiln, sock rejected'],
])('reads %s', async (_, name, content, entries) => {
  expect(await read(name, content)).toBe(entries);
});

it('reports a term with two weights, of which the last counts, and a context that it cannot match', async () => {
  const twice = 'grim\t-2\nneat\t2\ngrim\t-3\n';
  expect(await read('a.txt', twice)).toBe('grim -3, neat 2');
  expect(await notesOn('a.txt', twice)).toContain('the last counts: "grim"');
  expect(await notesOn('a.dic', '%\n1\tcraft\n%\n(they) glaze*\t1\nkiln\t1\n')).toContain(
    '"(they) glaze*" is left out',
  );
});

it.each([
  ['term,checked\nkiln,yes\nsock,no\n', '--accept-column', { roles: { checked: 'none' } }, 'kiln, sock'],
  ['kiln,heat\nslip,water\n', '--no-lexicon-header', { header: false }, 'kiln heat, slip water'],
  ['Wort,Wert\nkiln,2\n', '--term-column', { roles: { Wort: 'term', Wert: 'weight' } }, 'kiln 2'],
  ['Gruppe,Wort\nheat,kiln\n', '--term-column', { roles: { Wort: 'term', Gruppe: 'categories' } }, 'kiln heat'],
])('asks about %j, and obeys the answer', async (content, flag, answer, entries) => {
  await expect(read('a.csv', content)).rejects.toThrow(flag);
  expect(await read('a.csv', content, answer)).toBe(entries);
});

it.each([liwcTable, quanteda])('$label is written, and matches as written when it is read', async (format) => {
  const lexicon = await readLexicon(memoryFile('a.csv', 'term,categories\nglaz*,Wet | Heat\nno,\n"نفط, خام",Heat\n'));
  const back = await readLexicon(memoryFile(`a.${format.extensions[0]}`, format.write(lexicon)));
  expect(brief(back).split(', ').sort()).toEqual(brief(lexicon).split(', ').sort());
  expect(back.entries[0]).toMatchObject({ forms: 'written', letterCase: 'any', extent: 'word' });
});
