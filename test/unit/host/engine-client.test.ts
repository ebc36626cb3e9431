import { EventEmitter } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { build } from 'vite';
import { beforeAll, beforeEach, expect, test } from 'vitest';
import { unattended } from '#shared/job';
import { UserError } from '#shared/user-error';
import { createEngineClient } from '../../../electron/engine/engine-client';
import { relayCalls } from '../../../electron/engine/relay-calls';

let outDir: string;
beforeAll(async () => {
  outDir = await mkdtemp(join(tmpdir(), 'lexloom-engine-'));
  const ssr = join(import.meta.dirname, 'engine-thread.ts');
  await build({
    logLevel: 'error',
    build: { ssr, outDir, rolldownOptions: { output: { entryFileNames: 'worker.mjs' } } },
  });
  return () => rm(outDir, { recursive: true });
});

let engine;
beforeEach(() => {
  let worker;
  // The relay runs in this process. test/app/engine-process.spec.ts tries it in one of its own.
  engine = createEngineClient(() => {
    const started = (worker = new Worker(join(outDir, 'worker.mjs')));
    const events = new EventEmitter();
    const postMessage = relayCalls(started, (message) => events.emit('message', message));
    return Object.assign(events, { postMessage, kill: () => started.terminate() });
  });
  return () => worker.terminate();
});

const ask = (name: string) => engine.call(name, {}, unattended);

/** Resolves once the call is running in the worker. */
function begin(name: string) {
  const controller = new AbortController();
  return new Promise((resolve) => {
    const report = () => resolve({ ended, cancel: () => controller.abort() });
    const ended = engine.call(name, {}, { signal: controller.signal, report }).catch((error) => error);
  });
}

test('a quick call is answered while a long one runs', async () => {
  await begin('wait');
  expect(await ask('countStopped')).toBe(0);
});

test.each(['wait', 'spin'])('cancelling rejects the call and stops the work (%s)', async (name) => {
  const { ended, cancel } = await begin(name);
  cancel();
  expect((await ended).name).toBe('AbortError');
  await expect.poll(() => ask('countStopped'), { timeout: 10_000 }).toBe(1);
});

test('a UserError arrives as one', async () => {
  await expect(ask('refuse')).rejects.toStrictEqual(new UserError('No seed occurs'));
});

test('a flood of progress is thinned, and keeps its first and last report', async () => {
  const fractions = [];
  await engine.call('count', {}, { ...unattended, report: ({ fraction }) => fractions.push(fraction) });
  expect([fractions[0], fractions.at(-1)]).toEqual([0, 1]);
  expect(fractions.length).toBeLessThan(1000);
});

test('when the worker dies every caller hears of it, and the next call works', async () => {
  const { ended } = await begin('wait');
  await expect(ask('exit')).rejects.toThrow('The engine stopped');
  expect((await ended).message).toContain('The engine stopped');
  expect(await ask('countStopped')).toBe(0);
});
