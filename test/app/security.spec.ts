import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, test } from './fixtures';

const CORPUS = '{"text": "The rotor turns the turbine."}\n';
const call = (page, name, request) =>
  page.evaluate(
    ([name, request]) => window.lexloom.call(crypto.randomUUID(), name, request, () => {}),
    [name, request],
  );

test('the page has no Node, and runs no script but its own', async ({ app, page }) => {
  const found = await page.evaluate(() => {
    document.head.append(Object.assign(document.createElement('script'), { textContent: 'window.injected = true' }));
    return ['require', 'process', 'Buffer', 'injected', 'lexloom'].filter((name) => name in window);
  });
  expect(found).toEqual(['lexloom']);
  await expect.poll(() => app.errors.join()).toContain('Content Security Policy');
  app.errors.length = 0;
  const preferences = await app.electron.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].webContents.getLastWebPreferences(),
  );
  expect(preferences).toMatchObject({ sandbox: true, contextIsolation: true, nodeIntegration: false });
});

test('permissions are denied', async ({ page }) => {
  expect(await page.evaluate(() => Notification.requestPermission())).toBe('denied');
});

test('neither the page nor its session reaches a server, opens a window or navigates', async ({ app, page }) => {
  let connections = 0;
  const server = createServer((_request, response) => response.end()).on('connection', () => connections++);
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  const url = `http://127.0.0.1:${server.address().port}/`;
  try {
    expect(await page.evaluate((url) => fetch(url).catch(() => 'blocked'), url)).toBe('blocked');
    expect(await page.evaluate((url) => window.open(url), url)).toBeNull();
    expect(await app.electron.evaluate(({ net }, url) => net.fetch(url).catch(String), url)).toContain('BLOCKED');
    const prevented = await app.electron.evaluate(({ BrowserWindow }, url) => {
      const { webContents } = BrowserWindow.getAllWindows()[0];
      void webContents.executeJavaScript(`location.href = '${url}'`);
      return new Promise((resolve) =>
        webContents.once('will-frame-navigate', (event) => resolve(event.defaultPrevented)),
      );
    }, url);
    expect(prevented).toBe(true);
    expect(connections).toBe(0);
    expect(app.errors.filter((error) => !error.includes(url))).toEqual([]);
    app.errors.length = 0;
  } finally {
    server.close();
  }
});

test('a run from import to suggestions makes no network request', async ({ app }) => {
  const log = join(app.scratchDir, 'net-log.json');
  const page = await app.relaunch([`--log-net-log=${log}`]);
  const { value: source } = await call(page, 'importSample', {});
  const expansion = await call(page, 'expand', { corpus: { sources: [source.id] }, seeds: ['war'], limit: 5 });
  expect(expansion).toMatchObject({ ok: true });
  await app.relaunch();

  const { constants, events } = JSON.parse(await readFile(log, 'utf8'));
  const kinds = ['URL_REQUEST', 'SOCKET', 'UDP_SOCKET', 'HOST_RESOLVER_IMPL_JOB'].map(
    (kind) => constants.logSourceType[kind],
  );
  expect(kinds).not.toContain(undefined);
  expect(events.filter(({ source }) => kinds.includes(source.type))).toEqual([]);
});

test('calls reach only what the user chose or dropped', async ({ app, page }) => {
  const inside = await app.writeFile('chosen/a.jsonl', CORPUS);
  const beside = await app.writeFile('chosen-not/b.jsonl', CORPUS);
  const folder = join(app.scratchDir, 'chosen');
  const preview = (...paths) => call(page, 'previewFiles', { paths });
  const refused = { name: 'UserError', message: expect.stringContaining('only files that you choose') };
  expect(await preview(inside)).toMatchObject(refused);

  await app.answerOpenDialog(folder);
  await page.evaluate(() => window.lexloom.choosePaths({ kind: 'folder' }));
  expect(await preview(inside)).toMatchObject({ ok: true });
  expect(await preview(inside, beside)).toMatchObject(refused);
  expect(await preview(`${folder}/../chosen-not/b.jsonl`)).toMatchObject(refused);

  await page.evaluate((path) => window.lexloom.admitDropped([new File([], path)]), beside);
  expect(await preview(beside)).toMatchObject(refused);

  await page.evaluate(() => {
    addEventListener('dragover', (event) => event.preventDefault());
    addEventListener('drop', (event) => window.lexloom.admitDropped([...event.dataTransfer.files]), true);
  });
  await app.drop(beside);
  await expect.poll(() => preview(beside)).toMatchObject({ ok: true });
});

test('malformed and unknown calls are refused', async ({ page }) => {
  expect(await call(page, 'previewFiles', { paths: 'a.jsonl' })).toMatchObject({ ok: false });
  expect(await call(page, 'constructor', {})).toMatchObject({ message: 'There is no call named "constructor".' });
});

test('another page with the same preload script is refused', async ({ app }) => {
  const outcome = await app.electron.evaluate(async ({ app, BrowserWindow }) => {
    const window = new BrowserWindow({
      show: false,
      webPreferences: { preload: `${app.getAppPath()}/preload/preload.cjs` },
    });
    await window.loadURL('data:text/html,other');
    return window.webContents.executeJavaScript("lexloom.call('1', 'listMethods', {}, () => {})");
  });
  expect(outcome).toMatchObject({ ok: false, message: expect.stringContaining('own page') });
});

test('the backup takes only rows, and a project file is read only if the user offered it', async ({ app, page }) => {
  for (const row of ['not JSON', '{"table":"projects"}', '{"table":"projects",\n"record":{"id":"a"}}']) {
    expect(await page.evaluate((row) => window.lexloom.backup.append({ rows: [row] }), row)).toMatchObject({
      ok: false,
    });
  }
  expect(await page.evaluate(() => window.lexloom.backup.read())).toEqual({ ok: true, value: [] });
  expect(await call(page, 'unpackProject', { paths: [await app.writeFile('a.lexloom', '')] })).toMatchObject({
    message: expect.stringContaining('only files that you choose'),
  });
});
