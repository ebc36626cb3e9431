import { analyseBatch } from './corpus/analyse-batch';
import { learnTaggerShard } from './keyphrases/bilstm/network';
import { runFilterEpochs } from './keyphrases/dbn/network';
import { trainBlock } from './vectors/word2vec-block';

/** Work that a host hands to its threads. Inputs and outputs survive structured cloning. */
export const tasks = { analyseBatch, trainBlock, learnTaggerShard, runFilterEpochs };

export type TaskName = keyof typeof tasks;
export type TaskInput<Name extends TaskName> = Parameters<(typeof tasks)[Name]>[0];
export type TaskOutput<Name extends TaskName> = Awaited<ReturnType<(typeof tasks)[Name]>>;
