import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { unattended } from '#shared/job';
import { SharedWork } from '#shared/shared-work';

function caller() {
  const controller = new AbortController();
  const heard = [];
  return {
    signal: controller.signal,
    report: ({ stage }) => heard.push(stage),
    heard,
    leave: () => controller.abort(),
  };
}

/** Work that ends when the test says so. */
function heldWork() {
  const runs = [];
  return { runs, build: (job) => new Promise((finish) => runs.push({ job, finish })) };
}

test('callers share one run, a late one hears where it stands, and one can leave', async () => {
  const work = new SharedWork(2);
  const { runs, build } = heldWork();
  const first = caller();
  const second = caller();
  const leaving = work.get('key', first, build);
  await setImmediate();
  runs[0].job.report({ stage: 'one' });
  const staying = work.get('key', second, build);
  first.leave();
  await expect(leaving).rejects.toMatchObject({ name: 'AbortError' });
  runs[0].job.report({ stage: 'two' });
  runs[0].finish(42);
  expect(await staying).toBe(42);
  expect([runs.length, runs[0].job.signal.aborted, first.heard, second.heard]).toEqual([
    1,
    false,
    ['one'],
    ['one', 'two'],
  ]);
});

test('a run that nobody waits for is cancelled and forgotten', async () => {
  const work = new SharedWork(2);
  const { runs, build } = heldWork();
  const only = caller();
  const result = work.get('key', only, build);
  only.leave();
  await expect(result).rejects.toMatchObject({ name: 'AbortError' });
  expect(runs[0].job.signal.aborted).toBe(true);
  expect(await work.get('key', unattended, () => 'again')).toBe('again');
});

test('a failure is not kept', async () => {
  const work = new SharedWork(2);
  await expect(work.get('key', unattended, () => Promise.reject(new Error('no')))).rejects.toThrow('no');
  expect(await work.get('key', unattended, () => 'yes')).toBe('yes');
});

test('the result used longest ago makes room', async () => {
  const work = new SharedWork(2);
  const built = [];
  for (const key of 'abacab') await work.get(key, unattended, () => built.push(key));
  expect(built.join('')).toBe('abcb');
});
