import { expect, it } from 'vitest';
import { readPredictions, readRanking } from '#shared/evaluation/read-imported';
import { memoryFile } from './memory-file';

it.each([
  ['a row for each phrase', 'ID,Phrase\na,rotor\na,\na,wind farm\nb,\n'],
  ['rows in the order of their ranks', 'id,phrase,Rank\na,wind farm,10\nb,,\na,rotor,2\n'],
  ['a row for each document', 'id,keyphrases\na,rotor; wind farm\nb,\n'],
])('reads %s, where a blank is no phrase', async (_, content) => {
  expect((await readPredictions(memoryFile('other.csv', content))).documents).toEqual([
    { id: 'a', keyphrases: ['rotor', 'wind farm'] },
    { id: 'b', keyphrases: [] },
  ]);
});

it('orders a ranking by its ranks, and refuses a rank that is no number', async () => {
  const read = async (content) => (await readRanking(memoryFile('other.csv', content))).terms;
  expect(await read('rank,term\n10,blade\n2,rotor\n')).toEqual(['rotor', 'blade']);
  expect(await read('term,count\nblade,10\nrotor,2\n')).toEqual(['blade', 'rotor']);
  await expect(read('rank,term\nfirst,blade\n')).rejects.toThrow('the rank "first" is not a number');
});
