import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openWordTable, packWordTable } from '#shared/arrays/word-table';

test('a packed table answers as the map that it was made from', () => {
  const word = fc.string({ unit: fc.constantFrom('a', 'b', 'ع', '🌊', '\ufeff'), maxLength: 4 });
  fc.assert(
    fc.property(fc.array(fc.tuple(word, fc.nat())), fc.array(word), (entries, others) => {
      const map = new Map(entries);
      const table = openWordTable(packWordTable(map));
      for (const each of [...map.keys(), ...others]) expect(table.get(each)).toBe(map.get(each));
      expect([...table.values()]).toEqual([...map.values()]);
    }),
    { seed: 1 },
  );
});
