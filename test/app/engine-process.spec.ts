import { expect, test } from './fixtures';
import { addSeeds, createProject, importCorpus, listed, suggestions } from './steps';

const call = (page, name, request = {}) =>
  page.evaluate(
    ([name, request]) => window.lexloom.call(crypto.randomUUID(), name, request, () => {}),
    [name, request],
  );
const engineIds = (app) =>
  app.electron.evaluate(({ app }) =>
    app.getAppMetrics().flatMap(({ name, pid }) => (name === 'Lexloom engine' ? [pid] : [])),
  );
const STOPPED = { ok: false, name: 'UserError', message: expect.stringMatching(/^The engine stopped .*memory/) };

test('a job that fills its heap fails alone, and the window goes on suggesting', async ({ app, page }) => {
  test.slow();
  // The real engine, with a heap that is quicker to fill. These ten million objects need more than it has.
  const smallHeap = await app.writeFile(
    'small-heap.cjs',
    `require('node:v8').setFlagsFromString('--max-old-space-size=160');
    import(require('node:url').pathToFileURL(process.argv.pop()));`,
  );
  await app.electron.evaluate(({ utilityProcess }, smallHeap) => {
    const { fork } = utilityProcess;
    utilityProcess.fork = (script, args, options) => fork(smallHeap, [...args, script], options);
  }, smallHeap);
  await call(page, 'listMethods');
  process.kill((await engineIds(app))[0], 'SIGKILL');
  await expect.poll(() => call(page, 'listMethods')).toMatchObject({ ok: true });

  const path = await app.writeFile('heavy.jsonl', `{"text":"Wind","parts":[${'{},'.repeat(10_000_000)}{}]}`);
  await createProject(page, 'Wind');
  await importCorpus(app);
  await addSeeds(page, 'turbine, rotor,');
  const before = await engineIds(app);

  await app.answerOpenDialog(path);
  await page.evaluate(() => window.lexloom.choosePaths({ kind: 'files' }));
  expect(await call(page, 'previewFiles', { paths: [path] })).toMatchObject(STOPPED);

  await addSeeds(page, 'blade,');
  await expect(listed(page, 'Accepted')).toHaveCount(3);
  await expect(suggestions(page).first()).toBeVisible();
  await expect.poll(() => engineIds(app)).toEqual([expect.any(Number)]);
  expect(await engineIds(app)).not.toEqual(before);
});

test('a long job lets a quick call through, can be cancelled, and fails if the system kills it', async ({
  app,
  page,
}) => {
  const { value: source } = await call(page, 'importSample');
  const begin = (id) =>
    page.evaluate(
      ([id, source]) =>
        new Promise((begun) => {
          const request = { corpus: { sources: [source] }, seeds: ['war'], limit: 5 };
          window.ended = window.lexloom.call(id, 'expand', request, begun);
        }),
      [id, source.id],
    );
  const ended = () => page.evaluate(() => window.ended);

  await begin('first');
  expect(await call(page, 'listMethods')).toMatchObject({ ok: true });
  await page.evaluate(() => window.lexloom.cancel('first'));
  expect(await ended()).toMatchObject({ name: 'AbortError' });

  await begin('second');
  process.kill((await engineIds(app))[0], 'SIGKILL');
  expect(await ended()).toMatchObject(STOPPED);
  expect(await call(page, 'listMethods')).toMatchObject({ ok: true });
});
