import { expect, test } from 'vitest';
import { lexiconFormats } from '#shared/formats/lexicon/formats';
import { readLexicon } from '#shared/formats/lexicon/read-lexicon';
import { addTerms, addVariants, rename } from '#shared/lexicon/editing/edits';
import { lexiconOf } from '#shared/lexicon/editing/entry';
import { foldLexicon } from '#shared/lexicon/editing/fold';
import { addBroader, setQuoted, treeOf } from '#shared/lexicon/editing/glossary';
import { Readable } from 'node:stream';

function after(...steps) {
  const events = [];
  for (const step of steps) {
    const n = events.length + 1;
    events.push({ id: `e${n}`, type: 'decide', author: 'Ana', time: n, ...step(foldLexicon(events)) });
  }
  return lexiconOf('Boats', foldLexicon(events));
}
const STEPS = [
  addTerms(['ketch', 'anchor'], 'accepted'),
  addBroader('ketch', ['sailing boat']),
  addBroader('sailing boat', ['boat']),
  setQuoted('ketch', 'definition', 'Two masts, <b>mizzen</b> aft.', 'Rigs & Sails'),
  setQuoted('ketch', 'example', 'The ketch left at dawn.', 'Log 3'),
];
const outline = ({ entries }) => treeOf(entries).map(({ entry, depth }) => '-'.repeat(depth) + entry.term);
const written = (id) => lexiconFormats.find((format) => format.id === id).write(after(...STEPS), 'en');

test('broader terms join the lexicon and make a tree, which outlasts renaming and merging', () => {
  expect(outline(after(...STEPS))).toEqual(['anchor', 'boat', '-sailing boat', '--ketch']);
  expect(outline(after(...STEPS, rename('boat', 'vessel')))).toEqual(['anchor', 'vessel', '-sailing boat', '--ketch']);
  const merged = after(...STEPS, addTerms(['yacht'], 'accepted'), addVariants('yacht', ['sailing boat']));
  expect(outline(merged)).toEqual(['anchor', 'boat', '-yacht', '--ketch']);
});

test('a circle is refused, and one from a file still shows every term', () => {
  expect(() => after(...STEPS, addBroader('boat', ['Ketch']))).toThrow('broader than itself');
  const entries = after(...STEPS).entries.map((each) =>
    each.term === 'boat' ? { ...each, broader: ['ketch'] } : each,
  );
  expect(outline({ entries })).toHaveLength(4);
});

test.each(['csv', 'json'])('%s reads back the whole entry', async (id) => {
  const name = `boats.${id}`;
  const { entries } = await readLexicon({ name, path: name, bytes: () => Readable.from([Buffer.from(written(id))]) });
  expect(entries).toEqual(after(...STEPS).entries);
});

test.each([
  ['tbx', '<descrip type="definition">Two masts, &lt;b&gt;mizzen', 'Broader: sailing boat</ref>'],
  ['skos', 'skos:definition "Two masts, <b>mizzen', 'skos:broader <#term-sailing%20boat>'],
  ['html', '<bdi>Two masts, &lt;b&gt;mizzen', '<b>Broader:</b> <a href="#t4"><bdi>sailing boat'],
])('%s carries it too', (id, definition, broader) => {
  for (const part of [definition, broader, 'The ketch left at dawn.', 'Log 3', 'Rigs &'])
    expect(written(id)).toContain(part);
});
