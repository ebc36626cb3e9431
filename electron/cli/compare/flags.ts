import { comparisonOptions, type ComparisonOptions } from '#shared/evaluation/options';
import { readPredictions, readRanking } from '#shared/evaluation/read-imported';
import { withoutExtension } from '#shared/files/input-file';
import { wholeText } from '#shared/files/text-chunks';
import { parseModel } from '#shared/keyphrases/model';
import { UserError } from '#shared/user-error';
import { diskFile } from '../../sources/find-files';
import { readGold } from '../../sources/read-gold';
import { readTerms } from '../../sources/read-terms';
import { announced } from '../layout-flags';
import { lexiconOptionsIn, type TermTableFlags } from '../lexicon-flags';
import type { CorpusFlags } from '../workspace';

type AsGiven = 'methods' | 'matching' | 'randomSeed' | 'seeds' | 'keepSeeds' | 'iterations' | 'word';

export interface Flags extends CorpusFlags, TermTableFlags, Partial<Pick<ComparisonOptions, AsGiven>> {
  list?: boolean;
  analysis?: string[];
  k?: number[];
  option?: ComparisonOptions['methodOptions'];
  gold?: string;
  rated?: string;
  ranking?: string[];
  model?: string[];
  predictions?: string[];
  contrast?: string[];
  vectors?: string;
  trainOn?: string[];
  run?: string;
  saveRun?: string;
  out?: string;
  format: 'table' | 'json' | 'csv' | 'markdown' | 'latex';
}

/** The options that the flags give, with the files that they name read. */
export async function comparisonOptionsOf(flags: Flags): Promise<ComparisonOptions> {
  const { gold: path } = flags;
  const { gold, rated } =
    path === undefined ? {} : await announced((onLayout) => readGold(path, lexiconOptionsIn(flags), onLayout));
  const readEach = <Value>(paths: string[] = [], read: (file: ReturnType<typeof diskFile>) => Promise<Value>) =>
    Promise.all(paths.map((path) => read(diskFile(path))));
  const { data, error } = comparisonOptions.safeParse({
    ...flags,
    cutoffs: flags.k,
    methodOptions: flags.option,
    gold,
    rated: flags.rated === undefined ? rated : await readTerms(flags.rated),
    rankings: await readEach(flags.ranking, readRanking),
    models: await readEach(flags.model, async (file) => ({
      name: withoutExtension(file.name),
      model: parseModel(await wholeText(file, {}), file.path),
    })),
    predictions: await readEach(flags.predictions, readPredictions),
  });
  if (error) throw new UserError(`The ${String(error.issues[0].path[0])}: ${error.issues[0].message}.`);
  return data;
}
