/** A curator's whole way through the app, on a small and a large corpus, with every export that it offers. */
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { lexiconFormats } from '#shared/formats/lexicon/formats';
import { TAGGED_FORMAT_IDS } from '#shared/formats/tagged/format-ids';
import { taggedFormats } from '#shared/formats/tagged/formats';
import { paste, showView } from '../app/entry-steps';
import { addSeeds, addSource, button, choose, createProject, goTo, suggestions } from '../app/steps';
import { measureJob } from './app-job';
import { lexiconTask, withApp, type Benchmark } from './harness';
import { LARGE_TAGGED_FORMATS, largeCorpus } from './large-corpus';
import { lexloom } from './processes';

const curate = (name: string, corpus: string, terms: string, formats: readonly string[]) =>
  withApp(async (app) => {
    const { page } = app;
    const figures = [];
    const time = async (step, work, on = app) => figures.push(await measureJob(on, `${name}: ${step}`, work));
    async function save(menu: string, item: string, file = item) {
      const path = await app.answerSaveDialog(file);
      await time(item, async () => {
        await choose(page, menu, item);
        await page.getByText(`Saved ${path}`, { exact: true }).waitFor();
      });
      // A pile of notices would cover the next menu.
      await button(page, 'Dismiss').last().click();
      return path;
    }

    await createProject(page, 'Benchmark');
    await time('import', () => addSource(app, corpus));
    await time('first suggestions', async () => {
      await button(page, 'Grow a lexicon').click();
      await addSeeds(page, 'crisis,attack,fear');
    });
    const match = page.locator('mark').first();
    const shown = await match.innerText();
    await time("another term's concordance", async () => {
      await suggestions(page).nth(9).click();
      await match.filter({ hasNotText: shown }).waitFor();
    });
    await time('graph', async () => {
      await goTo(page, 'Graph');
      await page.getByRole('img', { name: /^Graph of [1-9]/ }).waitFor();
    });

    await goTo(page, 'Lexicon');
    await button(page, 'Add terms').click();
    await page.getByRole('textbox', { name: 'Terms' }).focus();
    await paste(app, terms);
    await page.getByRole('button', { name: /^Add [\d,]+ terms/ }).click();
    await page.getByRole('dialog').waitFor({ state: 'hidden' });
    for (const { label } of lexiconFormats) await save('Export', `Lexicon as ${label}`);
    await time('match', async () => {
      await showView(page, 'Apply');
      await page.getByRole('region', { name: 'Coverage' }).waitFor();
    });
    for (const id of formats) await save('Save tagged documents', `Matching documents as ${taggedFormats[id].label}`);

    const project = await save('Switch project', 'Export project…', 'benchmark.lexloom');
    await withApp(async (other) => {
      const open = async () => {
        await other.drop(project);
        await goTo(other.page, 'Lexicon');
        await suggestions(other.page).first().waitFor();
      };
      await time('open the project elsewhere, to suggestions', open, other);
    });
    for (const { id } of lexiconFormats) {
      const { seconds, megabytes } = lexloom(
        ['export', project, '--lexicon', '--format', id],
        join(app.scratchDir, 'cache'),
      );
      figures.push({ measure: `${name}: lexloom export as ${id}`, value: seconds, unit: 's', megabytes });
    }
    return figures;
  });

const benchmark: Benchmark = async (dataDir) => {
  const { corpus, gold } = await lexiconTask(dataDir, 'negative-tweets');
  const terms = await readFile(gold, 'utf8');
  return [
    ...(await curate('news tweets', corpus, terms, TAGGED_FORMAT_IDS)),
    ...(await curate('250,000 posts', await largeCorpus(dataDir, 250_000), terms, LARGE_TAGGED_FORMATS)),
  ];
};

export default benchmark;
