import { expect, it } from 'vitest';
import { readPredictions } from '#shared/formats/read-predictions';
import { memoryFile } from './memory-file';

it.each([
  ['a row for each phrase', 'ID,Phrase\na,rotor\na,\na,wind farm\nb,\n'],
  ['a row for each document', 'id,keyphrases\na,rotor; wind farm\nb,\n'],
])('reads %s, where a blank is no phrase', async (_, content) => {
  expect((await readPredictions(memoryFile('other.csv', content))).documents).toEqual([
    { id: 'a', keyphrases: ['rotor', 'wind farm'] },
    { id: 'b', keyphrases: [] },
  ]);
});
