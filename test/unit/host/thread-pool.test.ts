import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { UserError } from '#shared/user-error';
import { createThreadPool } from '../../../electron/host/thread-pool';

const script = join(import.meta.dirname, 'pool-thread.js');

function poolOf(size: number) {
  const pool = createThreadPool(script, size);
  onTestFinished(() => pool.close());
  return pool;
}

test('tasks run side by side on shared WebAssembly memory', async () => {
  const pool = poolOf(3);
  const memory = new WebAssembly.Memory({ initial: 1, maximum: 1, shared: true });
  const threads = await Promise.all([1, 2, 3].map(() => pool.run({ action: 'meet', memory, count: 3 })));
  expect(new Set(threads).size).toBe(3);
  expect(new Int32Array(memory.buffer)[0]).toBe(3);
});

test('many tasks share no more threads than the pool has', async () => {
  const pool = poolOf(2);
  const threads = await Promise.all(Array.from({ length: 1000 }, () => pool.run({ action: 'identify' })));
  expect(new Set(threads).size).toBe(2);
});

test('a refusal stays a UserError, and its thread lives on', async () => {
  const pool = poolOf(1);
  const thread = await pool.run({ action: 'identify' });
  await expect(pool.run({ action: 'refuse' })).rejects.toBeInstanceOf(UserError);
  expect(await pool.run({ action: 'identify' })).toBe(thread);
});

test.each([
  ['exit', 'it exited'],
  ['crash', 'broken kernel'],
])('a thread that dies (%s) fails its own task and is replaced for the next', async (action, cause) => {
  const pool = poolOf(1);
  const [before, death, after] = await Promise.allSettled(
    ['identify', action, 'identify'].map((action) => pool.run({ action })),
  );
  expect(death.reason.message).toContain(cause);
  expect(after.value).toBeGreaterThan(before.value);
});

test('an input that cannot be cloned fails without using up a thread', async () => {
  const pool = poolOf(1);
  await expect(pool.run({ action: () => 1 })).rejects.toThrow('could not be cloned');
  expect(await pool.run({ action: 'identify' })).toBeGreaterThan(0);
});

test('closing rejects running, waiting and later tasks', async () => {
  const pool = poolOf(1);
  const unfinished = Promise.allSettled([pool.run({ action: 'hang' }), pool.run({ action: 'identify' })]);
  await pool.close();
  expect((await unfinished).map(({ status }) => status)).toEqual(['rejected', 'rejected']);
  await expect(pool.run({ action: 'identify' })).rejects.toThrow('closed');
});

test('a process waits for its tasks but not for idle threads', () => {
  const program = `import('./electron/host/thread-pool.ts').then(async ({ createThreadPool }) => {
    const pool = createThreadPool(${JSON.stringify(script)}, 2);
    await pool.run({ action: 'identify' });
    await pool.run({ action: 'identify' });
    console.log('done');
  })`;
  const run = spawnSync(process.execPath, ['--import', 'tsx', '-e', program], { encoding: 'utf8', timeout: 30_000 });
  expect(run).toMatchObject({ status: 0, stdout: 'done\n' });
});
