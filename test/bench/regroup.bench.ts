import { readFile, writeFile } from 'node:fs/promises';
import { ratePlot } from '#shared/dictionary/analysis/rate-plot';
import { writeSvg } from '../../electron/cli/svg';
import { milliseconds, withEngine, type Benchmark } from './harness';
import { largeCorpus } from './large-corpus';

const POSTS = 1_000_000;
const DAY = 86_400_000;
const TERMS = {
  anger: 'angry hate stupid damn mad hell trash ugly shut kill',
  joy: 'happy love good fun lol best great nice like smile',
  hope: 'hope want will new better win dream faith need try',
  sadness: 'sad cry bad miss sorry lose alone hurt die never',
};
const GROUPINGS = {
  'a column of 12 values': { column: 'line' },
  '50,000 authors': { column: 'author' },
  month: { over: 'month' },
  day: { over: 'day' },
};

/** From a new grouping of a million scored posts to its drawn plot, each for the first time. */
const benchmark: Benchmark = (dataDir) =>
  withEngine(async ({ call, corpusOf }) => {
    const plain = await largeCorpus(dataDir, POSTS);
    const path = plain.replace('posts-', 'dated-posts-');
    const lines = (await readFile(plain, 'utf8'))
      .trim()
      .split('\n')
      .map((line, i) => {
        const date = new Date(Date.UTC(2022, 0) + (i % 1000) * DAY).toISOString().slice(0, 10);
        return JSON.stringify({ ...JSON.parse(line), date, line: `line ${i % 12}`, author: `user${i % 50_000}` });
      });
    await writeFile(path, lines.splice(0).join('\n'));
    const entries = Object.entries(TERMS).flatMap(([category, terms]) =>
      terms.split(' ').map((term) => ({ term, categories: [category] })),
    );
    const request = { corpus: await corpusOf(path), entries, measure: 'words' };
    await call('categoryRates', request);

    const figures = [];
    for (const [name, grouping] of Object.entries(GROUPINGS)) {
      const value = await milliseconds(async () => {
        const plot = ratePlot(await call('categoryRates', { ...request, ...grouping }));
        writeSvg(plot.options, plot);
      });
      figures.push({ measure: `A million posts regrouped and plotted by ${name}`, value, unit: 'ms', atMost: 1000 });
    }
    return figures;
  });

export default benchmark;
