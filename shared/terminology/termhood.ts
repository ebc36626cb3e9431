import { row } from '../arrays/rows';
import { derive, deriveCached, type Context } from '../corpus/derive';
import { inTurns } from '../job';
import { findAbbreviations } from './abbreviations';
import { conceptsOf } from './concepts';
import { describer } from './features';
import { findRuns } from './runs';
import { weigh } from './weigh';
import weights from './weights.json';
import { wordSigns } from './word-signs';

/** What an author abbreviates is likelier a term, by these log-odds. The long form leads, by a hair. */
const ABBREVIATED = { long: 1, short: 0.99 };

/** The runs of a corpus, with the log-odds that each is a term. */
export function termhoodOf(context: Context, usesModel: boolean) {
  const model = usesModel ? context.host.model() : undefined;
  return derive(context, ['termhood', Boolean(model)], async (own) => {
    const runs = await deriveCached(own, ['term runs'], findRuns);
    const signs = await wordSigns(own, model);
    const describe = describer(own.corpus, runs, signs);
    const rows: Float32Array[] = [];
    await inTurns(own.job, 'Weighing terms', runs.counts.length, (run) => rows.push(describe(run)));
    const logOdds = weigh({ runs, rows, space: signs.space }, weights[model ? 'model' : 'plain']);
    const runOf = new Map(Array.from(runs.counts, (_, run) => [row(runs.words, run).join(), run]));
    const pairs = findAbbreviations(own.corpus)
      .map((pair) => pair.flatMap((words) => runOf.get(words) ?? []))
      .filter(({ length }) => length === 2);
    const alone = logOdds.slice();
    for (const [short, long] of pairs) {
      const better = Math.max(alone[short], alone[long]);
      logOdds[short] = better + ABBREVIATED.short;
      logOdds[long] = Math.max(logOdds[long], better + ABBREVIATED.long);
    }
    return { runs, runOf, logOdds, space: signs.space, concepts: conceptsOf(own.corpus, runs, pairs) };
  });
}
export type Termhood = Awaited<ReturnType<typeof termhoodOf>>;
