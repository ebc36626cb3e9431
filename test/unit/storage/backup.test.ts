import { cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeRow, encodeRow } from '#shared/storage/row';
import { createBackup } from '../../../electron/storage/backup';
import { scratchFolder } from './scratch-folder';

const row = (id, name = 'ريح') => encodeRow({ table: 'projects', record: { id, name } });

async function backupWith(...rows) {
  const folder = scratchFolder();
  const backup = createBackup(folder);
  await backup.rewrite(0, []);
  for (const each of rows) await backup.append([each]);
  return { folder, backup, journal: join(folder, 'journal-1.log') };
}

async function reopened(folder, rollBytes = undefined) {
  const backup = createBackup(folder, rollBytes);
  return { backup, ...(await backup.open()), rows: await backup.read() };
}

test('a row keeps typed arrays, maps, odd numbers and keys that look like its own notation', () => {
  const odd = fc.oneof(fc.float64Array(), fc.uint32Array(), fc.double(), fc.string(), fc.constant(new Map([['a', 1]])));
  const value = fc.dictionary(fc.constantFrom('$', 'of', 'term'), odd, { noNullPrototype: true });
  fc.assert(
    fc.property(value, (content) => {
      fc.pre(
        !Object.values(content).some((each) => [each, ...(each.buffer ? each : [])].some((x) => Object.is(x, -0))),
      );
      const given = { table: 't', record: { id: 'a', content } };
      expect(decodeRow(encodeRow(given))).toEqual(given);
    }),
    { seed: 1 },
  );
});

test('the last version of each record stands, and a retracted change is gone', async () => {
  const { folder, backup } = await backupWith(row('a'), row('b'), row('a', 'Wind'), row('refused'));
  await backup.retract();
  expect(await reopened(folder)).toMatchObject({
    position: 3,
    health: 'whole',
    counts: { projects: 2 },
    rows: [row('a', 'Wind'), row('b')],
  });
});

test('a last line that is torn at any byte costs only itself, and the journal goes on', async () => {
  const { folder, journal } = await backupWith(row('a'), row('b', 'a name that is longer than the next'));
  const bytes = readFileSync(journal);
  for (let length = bytes.lastIndexOf('\n', -2) + 1; length < bytes.length; length++) {
    writeFileSync(journal, bytes.subarray(0, length));
    renameSync(join(folder, 'confirmed-2'), join(folder, 'confirmed-1'));
    await (await reopened(folder)).backup.append([row('c')]);
    expect(await reopened(folder)).toMatchObject({ health: 'whole', position: 2, rows: [row('a'), row('c')] });
  }
});

test('a journal that has lost a confirmed line from its end is not called whole', async () => {
  const { folder, journal } = await backupWith(row('a'), row('b'));
  const bytes = readFileSync(journal);
  writeFileSync(journal, bytes.subarray(0, bytes.lastIndexOf('\n', -2) + 1));
  expect(await reopened(folder)).toMatchObject({ health: 'incomplete', confirmed: 2, rows: [row('a')] });
});

test('a changed line is noticed, and the lines around it are still read', async () => {
  const { folder, journal } = await backupWith(row('a'), row('b', 'Wind'), row('c'));
  writeFileSync(journal, readFileSync(journal, 'utf8').replace('Wind', 'Wand'));
  expect(await reopened(folder)).toMatchObject({ health: 'incomplete', rows: [row('a'), row('c')] });
});

test('snapshots roll, two generations stay, and the older makes up for a snapshot that is cut or gone', async () => {
  const { folder } = await backupWith(row('a'));
  for (const id of ['b', 'c']) await (await reopened(folder, 0)).backup.append([row(id)]);
  expect(readdirSync(folder)).toEqual([
    'confirmed-3',
    'journal-2.log',
    'journal-3.log',
    'snapshot-2.log',
    'snapshot-3.log',
  ]);
  const snapshot = join(folder, 'snapshot-3.log');
  for (const harm of [
    () => writeFileSync(snapshot, readFileSync(snapshot, 'utf8').split(/(?<=\n)/)[0]),
    () => rmSync(snapshot),
  ]) {
    harm();
    expect(await reopened(folder)).toMatchObject({ health: 'repaired', rows: [row('a'), row('b'), row('c')] });
  }
});

test.each(['journal', 'snapshot'])('version 1 is read, and a newer %s is refused and left as it is', async (kind) => {
  const folder = scratchFolder();
  cpSync(new URL('../../fixtures/backup-1', import.meta.url), folder, { recursive: true });
  expect(await reopened(folder)).toMatchObject({
    health: 'whole',
    counts: { projects: 1, studies: 1, ratingEvents: 2 },
  });

  const path = join(folder, `${kind}-1.log`);
  writeFileSync(path, readFileSync(path, 'utf8').replace('"version":1', '"version":3'));
  const contents = () => readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8'));
  const before = contents();
  await expect(reopened(folder, 0)).rejects.toThrow(`a ${kind} of version 3`);
  expect(contents()).toEqual(before);
});
