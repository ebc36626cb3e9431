import { rowLength } from '../../arrays/rows';
import { top } from '../../arrays/top';
import { derive, deriveCached, type Context } from '../../corpus/derive';
import { MODEL } from '../../encoder/model';
import type { InstalledModel } from '../../host';
import { findAbbreviations } from '../abbreviations';
import { conceptsOf } from '../concepts';
import { findRuns, runFinder } from '../runs';
import { describe } from './features';
import { readCorpus } from './reading';
import { weigh } from './weigh';
import weights from './weights.json';
import { spaceOfWords } from './word-signs';

/** What an author abbreviates is likelier a term, by these log-odds. The long form leads, by a hair. */
const ABBREVIATED = { long: 1, short: 0.99 };
/** In a long corpus the model reads uses of so many runs. The others keep their order, below these log-odds. */
const RUNS_READ = 8000;
const BELOW_THE_READ = -2;

/** The runs of a corpus, its pairs of an abbreviation and a long form, and the runs that are one concept. */
export const candidatesOf = (context: Context) =>
  derive(context, ['term candidates'], async (own) => {
    const runs = await deriveCached(own, ['term runs'], findRuns);
    const runOf = runFinder(runs);
    const pairs = findAbbreviations(own.corpus)
      .map((pair) => pair.flatMap((words) => runOf(words) ?? []))
      .filter(({ length }) => length === 2);
    return { runs, runOf, pairs, concepts: conceptsOf(own.corpus, runs, pairs) };
  });

function logOddsOf(context: Context, model?: InstalledModel): Promise<Float64Array> {
  return deriveCached(context, ['term odds', model && MODEL.id], async (own) => {
    const { runs, runOf } = await candidatesOf(own);
    if (!model) return weigh(await describe(own, runs, runOf), weights.plain);
    const reading = await readCorpus(own, model, runs, async () => top(await logOddsOf(own), RUNS_READ));
    const described = await describe(own, runs, runOf, { model, reading, tagger: weights.tagger });
    const logOdds = weigh(described, weights.model);
    const isUnread = (run: number) => rowLength(described.uses, run) === 0;
    if (!logOdds.some((_, run) => isUnread(run))) return logOdds;
    const plain = await logOddsOf(own);
    return logOdds.map((odds, run) => (isUnread(run) ? BELOW_THE_READ - Math.log1p(Math.exp(-plain[run])) : odds));
  });
}

export function withAbbreviations(alone: Float64Array, pairs: readonly number[][]): Float64Array {
  const logOdds = alone.slice();
  for (const [short, long] of pairs) {
    const better = Math.max(alone[short], alone[long]);
    logOdds[short] = better + ABBREVIATED.short;
    logOdds[long] = Math.max(logOdds[long], better + ABBREVIATED.long);
  }
  return logOdds;
}

/** The runs of a corpus, with the log-odds that each is a term. */
export async function termhoodOf(context: Context, usesModel: boolean) {
  const model = usesModel ? context.host.model() : undefined;
  const candidates = await candidatesOf(context);
  const logOdds = withAbbreviations(await logOddsOf(context, model), candidates.pairs);
  return { ...candidates, logOdds, space: (await spaceOfWords(context, model)).space };
}
export type Termhood = Awaited<ReturnType<typeof termhoodOf>>;
