import { InvalidArgumentError } from 'commander';
import { UserError } from '#shared/user-error';
import { repeated, wholeNumber } from '../arguments';
import { formatOption, printRows, type OutputFormat } from '../output';
import { print } from '../terminal';
import { corpusCommand, openWorkspace, type CorpusFlags } from '../workspace';

interface Flags extends CorpusFlags {
  method: string;
  out?: string;
  ablation?: boolean;
  format: OutputFormat;
  vectors?: string;
  trainOn?: string[];
  holdOut: number;
  randomSeed: number;
}

function heldOutShare(value: string): number {
  if (!/^(?:0|0?\.\d+)$/.test(value)) throw new InvalidArgumentError('It must be at least 0 and below 1, such as 0.2.');
  return Number(value);
}

async function printAblation(paths: string[], flags: Flags): Promise<void> {
  if (flags.method.toLowerCase() !== 'dbn') throw new UserError('--ablation needs --method dbn.');
  if (flags.out !== undefined) throw new UserError('--ablation writes no model, so leave out --out.');
  const workspace = openWorkspace(flags);
  const { features, ...whole } = await workspace.call('ablateDbnFeatures', {
    corpus: await workspace.titledCorpus(paths),
    randomSeed: flags.randomSeed,
  });
  await printRows(flags.format, {
    name: 'features',
    rows: features,
    columns: {
      feature: ({ id }) => id,
      name: ({ label }) => label,
      with: () => whole.accuracy,
      without: ({ accuracy }) => accuracy,
      difference: ({ difference }) => difference,
    },
    extra: whole,
  });
}

export const trainCommand = corpusCommand('train')
  .description('train a keyphrase method on documents that carry "keyphrases"')
  .option('--out <file>', 'where to write the model')
  .option('--method <id>', 'a method that learns', 'default')
  .option('--vectors <file>', 'word vectors, for the methods that use them')
  .option('--train-on <path>', 'more text to train word2vec on, for bilstm; can be repeated', repeated)
  .option(
    '--hold-out <share>',
    'keep this share of the documents out of training, and score the model on it',
    heldOutShare,
    0,
  )
  .option('--random-seed <n>', 'seeds the split and the training', wholeNumber, 1)
  .option('--ablation', 'for dbn: write no model, and print what each feature adds over ten folds')
  .addOption(formatOption())
  .addHelpText('after', '\nExample:\n  lexloom train abstracts.jsonl --method bilstm --hold-out 0.2 --out model.json')
  .action(async (paths: string[], flags: Flags) => {
    if (flags.ablation) return printAblation(paths, flags);
    const { out } = flags;
    if (out === undefined) throw new UserError('Say where to write the model, with --out.');
    const workspace = openWorkspace(flags);
    const { model, documents, heldOut } = await workspace.call('trainKeyphrases', {
      corpus: await workspace.titledCorpus(paths),
      method: flags.method,
      vectors: await workspace.vectorChoice(flags),
      heldOutShare: flags.holdOut,
      randomSeed: flags.randomSeed,
    });
    await (await import('../write-text')).writeText(out, JSON.stringify(model));
    const score = heldOut ? ` F1@10 is ${heldOut.f1.toFixed(3)} on ${heldOut.documents} held-out documents.` : '';
    print(`Trained ${model.method} on ${documents} document${documents === 1 ? '' : 's'}.${score}\n`);
  });
