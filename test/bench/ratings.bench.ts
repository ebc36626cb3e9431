/** Replays real ratings. The careless annotators and the million ratings are simulated. */
import { execFileSync } from 'node:child_process';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { mean, range, shuffler } from 'd3-array';
import { readRatingTable } from '#shared/formats/ratings/read-ratings';
import { seededRandom } from '#shared/random';
import { correctForBias } from '#shared/ratings/analysis/bias';
import { checkConsistency } from '#shared/ratings/analysis/careless-annotators';
import { judgeTerms } from '#shared/ratings/analysis/gold-terms';
import { termsInDoubt } from '#shared/ratings/analysis/next-round';
import { RatingCollector } from '#shared/ratings/analysis/rating-collector';
import { ratingsOf, ratingTable } from '#shared/ratings/analysis/rating-table';
import { distDir } from '../../build/locations';
import { diskFile } from '../../electron/sources/find-files';
import { milliseconds, type Benchmark } from './harness';

const DRAWS = range(200).map((seed) => () => seededRandom(seed + 1));
const CARELESS = {
  random: (_value, random) => Math.floor(11 * random()),
  constant: (_value, _random, favourite) => favourite,
  reversed: (value) => 10 - value,
};

async function load(path) {
  const collector = new RatingCollector();
  await readRatingTable(diskFile(path), {}, collector);
  return collector.table();
}
const withRatings = (table, ratings) => ratingTable(table.terms, table.annotators, ratings);
const goldOf = (table, average) =>
  judgeTerms(table, correctForBias(table).corrected, { average, threshold: 5 }).map(({ gold }) => gold);

/** Each term meets the annotators in its own random order. The right answer is the whole panel's. */
function rounds(table) {
  const truth = goldOf(table, 'mean');
  const all = ratingsOf(table);
  const accuracy = (gold) => mean(gold, (each, term) => Number(each === truth[term]));
  const draws = DRAWS.map((start) => {
    const shuffle = shuffler(start());
    const queues = table.terms.map((_, term) => shuffle(all.slice(table.offsets[term], table.offsets[term + 1])));
    const five = withRatings(
      table,
      queues.flatMap((queue) => queue.slice(0, 5)),
    );
    const asked = [];
    for (let doubt = range(queues.length); doubt.length > 0; doubt = termsInDoubt(withRatings(table, asked), 5)) {
      asked.push(...doubt.map((term) => queues[term].shift()));
    }
    const gold = goldOf(withRatings(table, asked), 'corrected-mean');
    return { five: accuracy(goldOf(five, 'mean')), rounds: accuracy(gold), cost: asked.length / queues.length };
  });
  const five = mean(draws, (draw) => draw.five);
  return [
    { measure: 'wordsim: accuracy of five ratings a term', value: five },
    {
      measure: 'wordsim: accuracy of rounds',
      value: mean(draws, (draw) => draw.rounds),
      atLeast: Number(five.toFixed(4)),
    },
    { measure: 'wordsim: ratings a term in rounds', value: mean(draws, (draw) => draw.cost), atMost: 2.9 },
  ];
}

/** Makes one of a panel careless; returns whether they were flagged, and the share of the others who were. */
function plant(table, panelSize, behave, random) {
  const [planted, ...honest] = shuffler(random)(range(table.annotators.length)).slice(0, panelSize);
  const favourite = Math.floor(11 * random());
  const ratings = ratingsOf(table)
    .filter(({ annotator }) => annotator === planted || honest.includes(annotator))
    .map((rating) =>
      rating.annotator === planted ? { ...rating, value: behave(rating.value, random, favourite) } : rating,
    );
  const checks = checkConsistency(withRatings(table, ratings));
  return {
    found: Number(checks[planted].flag !== null),
    accused: mean(honest, (each) => Number(checks[each].flag !== null)),
  };
}

function flags(name, table, panelSize, targets) {
  return Object.entries(CARELESS).flatMap(([kind, behave]) => {
    const draws = DRAWS.map((start) => plant(table, panelSize, behave, start()));
    return [
      {
        measure: `${name}: planted ${kind} annotator flagged`,
        value: mean(draws, (draw) => draw.found),
        atLeast: targets.found,
      },
      {
        measure: `${name}: others flagged beside them`,
        value: mean(draws, (draw) => draw.accused),
        atMost: targets.accused,
      },
    ];
  });
}

async function million() {
  const folder = await mkdtemp(join(tmpdir(), 'lexloom-bench-'));
  const random = seededRandom(1);
  const lines = range(200_000).flatMap((term) => {
    const truth = 7 * random();
    const first = Math.floor(200 * random());
    return range(5).map((i) => `term ${term},annotator ${(first + 7 * i) % 200},${Math.round(truth + 3 * random())}\n`);
  });
  const file = join(folder, 'ratings.csv');
  await writeFile(file, `term,annotator,rating\n${lines.join('')}`);
  const command = [join(distDir, 'node', 'cli.js'), 'aggregate', file, '--format', 'json'];
  const time = await milliseconds(async () => execFileSync(process.execPath, command, { maxBuffer: 2 ** 30 }));
  await rm(folder, { recursive: true });
  return { measure: 'aggregate a million ratings, whole process', value: time / 1000, unit: 's', atMost: 5 };
}

export default (async (dataDir) => {
  const [wordsim, snow] = await Promise.all(
    ['wordsim-set1', 'snow-valence'].map((name) => load(join(dataDir, 'ratings', `${name}.csv`))),
  );
  return [
    ...rounds(wordsim),
    ...flags('wordsim, five annotators', wordsim, 5, { found: 0.95, accused: 0.02 }),
    {
      measure: 'snow: annotators flagged',
      value: mean(checkConsistency(snow), ({ flag }) => Number(flag !== null)),
      atMost: 0.05,
    },
    ...flags('snow', snow, snow.annotators.length, {}),
    await million(),
  ];
}) satisfies Benchmark;
