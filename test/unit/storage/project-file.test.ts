import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { unattended } from '#shared/job';
import { rowsToMerge } from '#shared/storage/merge-project';
import { UserError } from '#shared/user-error';
import { exportProject, unpackProject } from '../../../electron/storage/project-transfer';
import { changedProject, projectBytes } from './changed-project';
import { scratchFolder } from './scratch-folder';

function unpack(bytes, folder = scratchFolder()) {
  writeFileSync(join(folder, 'a.lexloom'), bytes);
  return unpackProject(join(folder, 'data'), join(folder, 'a.lexloom'), unattended);
}

/** The fixture, with an entry's unpacked size changed in the archive's directory. */
function declaring(name, size) {
  const bytes = Buffer.from(projectBytes);
  bytes.writeUInt32LE(size, bytes.lastIndexOf(name) - 22);
  return bytes;
}

test.each([
  ['a project of version 2', changedProject({ manifest: (text) => text.replace('1', '2') })],
  ['not a Lexloom project', Buffer.from('term,rating')],
  ['not a Lexloom project', changedProject({}, { '../outside.txt': Uint8Array.of(1) })],
  [
    'at ratingEvents.answers.0.rating',
    changedProject({ records: (text) => text.replace('"rating":9', '"rating":90') }),
  ],
  ['at sources.sourceId', changedProject({ records: (text) => text.replace('"sourceId":"', '"sourceId":"../') })],
  ['a damaged project (sources/', changedProject({ sources: (text) => text.replace('turbine', 'turbina') })],
  ['the limit of 500 MB', declaring('records.jsonl', 600e6)],
  ['a damaged project (records.jsonl)', declaring('records.jsonl', 100)],
])('is refused before anything is stored: %s', async (words, bytes) => {
  const folder = scratchFolder();
  await expect(unpack(bytes, folder)).rejects.toThrow(words);
  expect(readdirSync(folder)).toEqual(['a.lexloom']);
});

test('a file with any byte changed gives the same project or a clear error', async () => {
  const folder = scratchFolder();
  const whole = await unpack(projectBytes, folder);
  const place = fc.oneof(
    fc.nat(projectBytes.length - 1),
    fc.integer({ min: projectBytes.length - 450, max: projectBytes.length - 1 }),
  );
  await fc.assert(
    fc.asyncProperty(place, fc.nat(255), async (at, value) => {
      const result = await unpack(projectBytes.with(at, value), folder).catch((error) => error);
      if (!(result instanceof UserError)) expect(result).toEqual(whole);
    }),
    { seed: 1 },
  );
});

test('an export says how many files it lacked, and one that is cancelled leaves no file', async () => {
  const [rows, folder] = [await unpack(projectBytes), scratchFolder()];
  const cancelled = { ...unattended, signal: AbortSignal.abort() };
  await expect(exportProject(folder, rows, join(folder, 'b.lexloom'), cancelled)).rejects.toThrow('aborted');
  expect(readdirSync(folder)).toEqual([]);
  expect(await exportProject(folder, rows, join(folder, 'b.lexloom'), unattended)).toBe(2);
});

test('merging keeps what is here, gains rounds started elsewhere, and takes the same texts only once', () => {
  const study = (name, ...ids) => ({
    table: 'studies',
    record: { id: 's', name, annotators: [{ id: 'A' }], assignments: ids.map((id) => ({ id })) },
  });
  const source = (id, sourceId) => ({ table: 'sources', record: { id, sourceId } });
  const here = [study('Mine', 'first', 'mine'), source('a', 'posts')];
  const arriving = [study('Theirs', 'first', 'theirs'), source('b', 'posts'), source('c', 'reports')];
  expect(rowsToMerge(here, arriving)).toEqual([study('Mine', 'first', 'mine', 'theirs'), source('c', 'reports')]);
  expect(rowsToMerge(here, here)).toEqual([]);
});
