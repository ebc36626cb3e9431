/** Every export of a lexicon, of tagged documents and of a project, and opening that project elsewhere. */
import { readFile } from 'node:fs/promises';
import { lexiconFormats } from '#shared/formats/lexicon/formats';
import { TAGGED_FORMAT_IDS } from '#shared/formats/tagged/format-ids';
import { paste } from '../app/entry-steps';
import { addSeeds, addSource, button, createProject, goTo, suggestions } from '../app/steps';
import { exportProject } from '../app/storage-steps';
import { lexiconTask, milliseconds, withApp, type Benchmark } from './harness';
import { lexloom } from './processes';

const benchmark: Benchmark = (dataDir) =>
  withApp(async (app) => {
    const { page } = app;
    const { corpus, gold, seedSets } = await lexiconTask(dataDir, 'abuse-25k');
    const figures = [];
    const inApp = async (measure, work) =>
      figures.push({ measure, value: (await milliseconds(work)) / 1000, unit: 's' });
    const command = (measure, args) =>
      figures.push({ measure, value: lexloom(args, `${app.scratchDir}/cache`).seconds, unit: 's' });

    await createProject(page, 'Benchmark');
    await addSource(app, corpus);
    await button(page, 'Grow a lexicon').click();
    await addSeeds(page, seedSets[0].join());
    await button(page, 'Add terms').click();
    await page.getByRole('textbox', { name: 'Terms' }).focus();
    await paste(app, await readFile(gold, 'utf8'));
    await page.getByRole('button', { name: /^Add [\d,]+ terms/ }).click();
    await page.getByRole('dialog').waitFor({ state: 'hidden' });

    let project;
    await inApp('export the project', async () => (project = await exportProject(app, 'benchmark.lexloom')));
    await withApp((other) =>
      inApp('open it elsewhere, to suggestions', async () => {
        await other.drop(project);
        await goTo(other.page, 'Lexicon');
        await suggestions(other.page).first().waitFor();
      }),
    );

    for (const { id } of lexiconFormats)
      command(`the lexicon as ${id}`, ['export', project, '--lexicon', '--format', id]);
    command('index the corpus for matching', ['match', corpus, '--lexicon', gold]);
    for (const id of TAGGED_FORMAT_IDS)
      command(`tagged documents as ${id}`, ['match', corpus, '--lexicon', gold, '--format', id]);
    return figures;
  });

export default benchmark;
