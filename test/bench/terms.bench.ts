/** The terms of 50,000 words with nothing cached: the first rows in the app, and the whole command. */
import { join } from 'node:path';
import { modelsDir } from '../../electron/host/installed-model';
import { addSource, button, createProject, suggestions } from '../app/steps';
import { measureJob } from './app-job';
import { withApp, type Benchmark, type Figure } from './harness';
import { lexloom } from './processes';

const benchmark: Benchmark = async (dataDir) => {
  const corpus = join(dataDir, 'lexicon', 'wind.jsonl');
  const figures: Figure[] = [];
  for (const flags of [['--no-pretrained'], []]) {
    const { seconds, cpuSeconds, megabytes } = lexloom(['terms', corpus, '--lang', 'en', ...flags]);
    const measure = ['terms on wind', ...flags].join(' ');
    figures.push(
      { measure, value: seconds, unit: 's', megabytes, atMost: flags.length > 0 ? 3 : undefined },
      { measure: `${measure}, processor time`, value: cpuSeconds, unit: 's' },
    );
  }
  await withApp(async (app) => {
    await app.electron.close();
    app.env = { LEXLOOM_MODELS: modelsDir() };
    const page = await app.launch();
    page.setDefaultTimeout(180_000);
    await createProject(page, 'Benchmark');
    await addSource(app, corpus);
    await button(page, 'Grow a lexicon').click();
    const first = await measureJob(app, 'Terms view: the first rows', async () => {
      await button(page, 'Terms').click();
      await suggestions(page).first().waitFor();
    });
    const refined = await measureJob(app, 'Terms view: then the list from the model', () =>
      page.getByRole('region', { name: 'Terms of the corpus' }).getByRole('progressbar').waitFor({ state: 'hidden' }),
    );
    figures.push({ ...first, atMost: 3 }, refined);
  });
  return figures;
};

export default benchmark;
