import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { MODEL } from '#shared/encoder/model';
import { unattended } from '#shared/job';
import { downloadModel } from '../../../electron/models/download';
import { installModel } from '../../../electron/models/install';
import { scratchFolder } from '../storage/scratch-folder';

const CONTENT = 'abcdefghij';
const FILES = [{ name: 'weights', size: CONTENT.length }];

/** A hub on this machine, which answers each request in turn with the next of `answers`. Gives what it was asked. */
async function hub(...answers) {
  const asked = [];
  const server = createServer((request, response) => answers[asked.push(request) - 1](response)).listen(0, '127.0.0.1');
  await once(server, 'listening');
  vi.stubEnv('HF_ENDPOINT', `http://127.0.0.1:${server.address().port}`);
  onTestFinished(() => server.close().closeAllConnections());
  return asked;
}

test.each([
  ['resumes', (response) => response.writeHead(206).end(CONTENT.slice(4))],
  ['starts again where the hub ignores the range', (response) => response.end(CONTENT)],
])('a download that was cut short %s, and asks for nothing but the pinned file', async (_, second) => {
  const asked = await hub((response) => response.end(CONTENT.slice(0, 4)), second);
  const folder = scratchFolder();
  await expect(downloadModel(folder, unattended, FILES)).rejects.toThrow('Try again to resume');
  await downloadModel(folder, unattended, FILES);
  await downloadModel(folder, unattended, FILES);
  expect(readFileSync(join(folder, 'weights'), 'utf8')).toBe(CONTENT);
  const url = `/${MODEL.repository}/resolve/${MODEL.revision}/weights`;
  expect(asked.map(({ method, url, headers }) => [method, url, headers.range])).toEqual([
    ['GET', url, undefined],
    ['GET', url, 'bytes=4-'],
  ]);
});

test('a download reports its progress and can be cancelled', async () => {
  await hub((response) => response.write(CONTENT.slice(0, 5)));
  const controller = new AbortController();
  const report = vi.fn(() => controller.abort());
  await expect(downloadModel(scratchFolder(), { signal: controller.signal, report }, FILES)).rejects.toThrow('aborted');
  expect(report.mock.calls[0][0].fraction).toBe(0.5);
});

test('files of the right size and another hash are refused, and nothing is installed', async () => {
  const source = scratchFolder();
  const models = scratchFolder();
  vi.stubEnv('LEXLOOM_MODELS', models);
  await expect(installModel(source, unattended)).rejects.toThrow('tokenizer.json: no such file');
  writeFileSync(join(source, MODEL.files[0].name), Buffer.alloc(MODEL.files[0].size));
  await expect(installModel(source, unattended)).rejects.toThrow('tokenizer.json: damaged, or another file');
  expect(readdirSync(models)).toEqual([]);
});
