import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeModel } from '#shared/keyphrases/model';
import { storeNumbers } from '#shared/neural/stored-numbers';
import { mendedRows } from '#shared/storage/mend-rows';
import { recordsIn } from '#shared/storage/project-records';
import { openProjectFile } from '../../../electron/storage/project-file';
import { changedProject } from './changed-project';
import { scratchFolder } from './scratch-folder';

const listing = (keys) => ({
  format: 'lexloom-keyphrase-model',
  version: 1,
  method: 'bilstm',
  language: 'en',
  learnedFrom: [],
  parameters: { vectors: { kind: 'corpus', dimensions: 1, keys, values: storeNumbers(Float32Array.of(1, 2)) } },
});
const old = listing(['quillon', 'marlspike']);
const hashed = JSON.parse(writeModel(old));
const rowOf = (model) => ({
  table: 'keyphraseModels',
  record: { id: 'old', createdAt: 1, name: 'Old', projectId: 'p', model, further: 'kept' },
});

test('a stored model and its copy in a comparison lose their words, once', () => {
  const comparison = { id: 'c', request: { cutoffs: [5], models: [{ name: 'Old', model: old }] } };
  const mended = mendedRows([rowOf(old), { table: 'comparisons', record: comparison }]);
  expect(mended.map(({ record }) => record)).toEqual([
    rowOf(hashed).record,
    { id: 'c', request: { cutoffs: [5], models: [{ name: 'Old', model: hashed }] } },
  ]);
  expect(JSON.stringify(mended)).not.toContain('quillon');
  expect(mendedRows(mended)).toEqual([]);
});

test('a damaged model does not keep its project from opening', () => {
  expect(mendedRows([rowOf(listing(['one', 'too', 'many'])), rowOf(undefined)])).toEqual([]);
});

test('a model that arrives in a project file loses its words, and keeps unknown fields', async () => {
  const path = join(scratchFolder(), 'old.lexloom');
  writeFileSync(path, changedProject({ records: (text) => `${text}${JSON.stringify(rowOf(old))}\n` }));
  const file = await openProjectFile(path);
  file.close();
  expect(recordsIn(file.rows, 'keyphraseModels').at(-1)).toEqual(rowOf(hashed).record);
});
