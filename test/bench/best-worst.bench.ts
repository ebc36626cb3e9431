/** Real best-worst answers, split in halves by tuple, and simulated studies in rounds. */
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { groups, mean, range, shuffler } from 'd3-array';
import { readChoices } from '#shared/formats/ratings/read-choices';
import { seededRandom } from '#shared/random';
import { count, fitLogit, tally } from '#shared/ratings/best-worst/logit';
import { correlation } from '#shared/ratings/best-worst/score-terms';
import { distDir } from '../../build/locations';
import { diskFile } from '../../electron/sources/find-files';
import { panel } from '../unit/ratings/simulated-choices';
import { milliseconds, type Benchmark } from './harness';

const SEEDS = range(1, 21);
const TERMS = 200;

/** Each half is fitted by itself, as `aggregate` would fit it. */
function halves({ terms, choices }) {
  const tuples = groups(choices, ({ shown }) => shown.toSorted().join()).map(([, own]) => own);
  const splits = SEEDS.map((seed) => {
    const first = shuffler(seededRandom(seed))([...tuples]);
    const parts = [first.splice(first.length >> 1), first].map((half) => tally(half.flat()));
    const counts = parts.map((part) => count(part, terms.length));
    const inBoth = range(terms.length).filter((term) => counts.every(({ showings }) => showings[term] > 0));
    const compare = (fits) => correlation(...fits.map(({ scores }) => inBoth.map((term) => scores[term])));
    return { counting: compare(counts), logit: compare(parts.map((part) => fitLogit(part, terms.length))) };
  });
  return [
    { measure: 'ruddit: halves by counting', value: mean(splits, ({ counting }) => counting) },
    { measure: 'ruddit: halves by the logit model', value: mean(splits, ({ logit }) => logit), atLeast: 0.78 },
    { measure: 'ruddit: the same, lowest split', value: Math.min(...splits.map(({ logit }) => logit)) },
  ];
}

/** How many balanced tuples it takes to follow the true scores as closely as a study in rounds does. */
function rounds(noise) {
  const panels = SEEDS.map((seed) => panel(TERMS, noise, seed));
  const fitOf = ({ truth }, choices) => correlation(truth, [...fitLogit(tally(choices), TERMS).scores]);
  const studies = panels.map((each) => each.inRounds());
  const reached = mean(panels, (each, i) => fitOf(each, studies[i]));
  let showings = 8;
  while (mean(panels, (each) => fitOf(each, each.balanced(showings))) < reached) showings++;
  return [
    { measure: `noise ${noise}: correlation with the truth, in rounds`, value: reached },
    {
      measure: `noise ${noise}: showings a term, in rounds`,
      value: mean(studies, ({ length }) => (4 * length) / TERMS),
    },
    { measure: `noise ${noise}: showings a term for the same, balanced`, value: showings },
  ];
}

export default (async (dataDir) => {
  const path = join(dataDir, 'best-worst', 'ruddit.csv');
  const command = [join(distDir, 'node', 'cli.js'), 'aggregate', path, '--format', 'json'];
  const time = await milliseconds(async () => execFileSync(process.execPath, command, { maxBuffer: 2 ** 30 }));
  return [
    ...halves(await readChoices('best-worst', [diskFile(path)], {}, console.warn)),
    { measure: 'ruddit: aggregate, whole process', value: time / 1000, unit: 's', atMost: 3 },
    ...[0.25, 0.5, 1].flatMap(rounds),
  ];
}) satisfies Benchmark;
