import { InvalidArgumentError } from 'commander';
import writeFileAtomic from 'write-file-atomic';
import { fileError } from '../../sources/file-error';
import { positiveInteger } from '../arguments';
import { print } from '../terminal';
import { corpusCommand, openWorkspace, type CorpusFlags } from '../workspace';

interface Flags extends CorpusFlags {
  method: string;
  out: string;
  vectors?: string;
  holdOut: number;
  randomSeed: number;
}

function share(value: string): number {
  if (!/^0(\.\d+)?$/.test(value)) throw new InvalidArgumentError('It must be at least 0 and below 1, such as 0.2.');
  return Number(value);
}

export const trainCommand = corpusCommand('train')
  .description('train a keyphrase method on documents that carry "keyphrases"')
  .requiredOption('--out <file>', 'where to write the model')
  .option('--keyphrases-column <name>', "the column or field that holds a document's keyphrases")
  .option('--method <id>', 'a method that learns', 'default')
  .option('--vectors <file>', 'word vectors, for the methods that use them')
  .option('--hold-out <share>', 'keep this share of the documents out of training, and score the model on it', share, 0)
  .option('--random-seed <n>', 'seeds the split and the training', positiveInteger, 1)
  .addHelpText('after', '\nExample:\n  lexloom train abstracts.jsonl --method bilstm --hold-out 0.2 --out model.json')
  .action(async (paths: string[], flags: Flags) => {
    const workspace = openWorkspace(flags);
    const { model, documents, heldOut } = await workspace.call('trainKeyphrases', {
      corpus: await workspace.mainCorpus(paths),
      method: flags.method,
      vectors: flags.vectors === undefined ? undefined : { file: await workspace.vectorsOf(flags.vectors) },
      heldOutShare: flags.holdOut,
      randomSeed: flags.randomSeed,
    });
    await writeFileAtomic(flags.out, JSON.stringify(model)).catch((error: unknown) => {
      throw fileError(flags.out, error);
    });
    const score = heldOut ? ` F1@10 is ${heldOut.f1.toFixed(3)} on ${heldOut.documents} held-out documents.` : '';
    print(`Trained ${model.method} on ${documents} documents.${score}\n`);
  });
