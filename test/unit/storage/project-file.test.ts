import { readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { unattended } from '#shared/job';
import { exportedRows } from '#shared/storage/exported-rows';
import { rowsToMerge } from '#shared/storage/merge-project';
import { recordsIn } from '#shared/storage/project-records';
import { decodeRow } from '#shared/storage/row';
import { UserError } from '#shared/user-error';
import { exportProject, unpackProject } from '../../../electron/storage/project-transfer';
import { listStored, readStoredSource } from '../../../electron/storage/source-store';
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
  ['a project of version 3', changedProject({ manifest: (text) => text.replace('1', '3') })],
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

test('an export that is cancelled leaves no file', async () => {
  const rows = await unpack(projectBytes);
  const folder = scratchFolder();
  const cancelled = { ...unattended, signal: AbortSignal.abort() };
  await expect(exportProject(folder, rows, join(folder, 'b.lexloom'), cancelled)).rejects.toThrow('aborted');
  expect(readdirSync(folder)).toEqual([]);
});

test('a stored source that is cut short is not read in part, and its export replaces no file', async () => {
  const folder = scratchFolder();
  const rows = await unpack(projectBytes, folder);
  const data = join(folder, 'data');
  const { id, path } = listStored(data).find(({ extension }) => extension === '.jsonl');
  truncateSync(path, readFileSync(path).indexOf('\n') + 1);

  await expect(readStoredSource(data, id).next()).rejects.toThrow('is damaged');
  await expect(exportProject(data, rows, join(folder, 'a.lexloom'), unattended)).rejects.toThrow('was not replaced');
  expect(readFileSync(join(folder, 'a.lexloom'))).toEqual(projectBytes);
  expect(await exportProject(data, rows, join(folder, 'b.lexloom'), unattended)).toEqual(['notes.jsonl']);
  expect(await unpack(readFileSync(join(folder, 'b.lexloom')))).toHaveLength(rows.length);
});

test('a gold rule with a blank threshold opens with the threshold before it, and is never exported', async () => {
  const studyId = recordsIn((await unpack(projectBytes)).map(decodeRow), 'studies')[0].id;
  const ruleAt = (time, threshold) => {
    const record = { id: `r${time}`, time, author: '', studyId, kind: 'rule', rule: { average: 'median', threshold } };
    return JSON.stringify({ table: 'goldEvents', record });
  };
  const folder = scratchFolder();
  const rows = await unpack(
    changedProject({ records: (text) => `${text}${ruleAt(1, 7)}\n${ruleAt(2, '')}\n` }),
    folder,
  );
  expect(rows.at(-1)).toBe(ruleAt(2, 7));
  await expect(
    exportProject(join(folder, 'data'), [...rows, ruleAt(3, '')], join(folder, 'b.lexloom'), unattended),
  ).rejects.toThrow('goldEvents.rule.threshold');
});

test('an export quotes nothing of a removed source, and names no skipped file', async () => {
  const kept = { id: 'a', title: '', text: 'The rotor turns in the wind.' };
  const removed = { id: 'b', title: 'Private', text: 'The quokka hides the plans.' };
  const quoting = (before, match, after) => ({ id: match, term: match, examples: [{ before, match, after }] });
  const items = [quoting('The ', 'rotor', ' turns…'), quoting('The ', 'quokka', ' hides…')];
  const rows = [
    { table: 'sources', record: { id: '1', warnings: ['wombat.pdf: has no text.'] } },
    { table: 'sources', record: { id: '2', name: 'numbat.txt', warnings: [], deletedAt: 1 } },
    { table: 'studies', record: { id: 's', documents: [kept, removed], items, practice: [], checks: [] } },
  ];
  const exported = JSON.stringify(await exportedRows(rows, Readable.from([kept])));
  expect(exported).not.toMatch(/hides|Private|wombat|numbat/);
  expect(exported).toContain(kept.text);
  expect(exported).toContain(' turns…');
});

test('merging brings back a source that was removed here and stands in the file', () => {
  const source = { table: 'sources', record: { id: 'a', sourceId: 'posts' } };
  expect(rowsToMerge([{ ...source, record: { ...source.record, deletedAt: 1 } }], [source])).toEqual([source]);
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
