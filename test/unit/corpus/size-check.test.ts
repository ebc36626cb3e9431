import { expect, test, vi } from 'vitest';
import { testEngine } from '../open-texts';

const texts = Array.from({ length: 20_000 }, (_, i) => `The rotor turns the turbine ${i}.`);

test('a corpus too large for memory is refused before any of it is indexed', async () => {
  const { host, call, corpusOf } = testEngine({ sourceSize: () => 1e6 });
  const runTask = vi.spyOn(host, 'runTask');
  host.memory = 12e6;
  const refusal = /too large for this computer.*about 450,000 characters/;
  await expect(call('describeCorpus', { corpus: corpusOf(texts, 'en') })).rejects.toThrow(refusal);
  expect(runTask).not.toHaveBeenCalled();

  // Where the size cannot be known, the same limit stops it on the way.
  host.sourceSize = undefined;
  await expect(call('describeCorpus', { corpus: corpusOf(texts, 'nl') })).rejects.toThrow(refusal);
});

test('a large file with little text in it is not refused', async () => {
  const { call, corpusOf } = testEngine({ sourceSize: () => 1e12 });
  await expect(call('describeCorpus', { corpus: corpusOf(texts.slice(0, 2)) })).resolves.toMatchObject({
    documents: 2,
  });
});
