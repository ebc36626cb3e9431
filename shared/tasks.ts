import { analyseBatch } from './corpus/analyse-batch';
import { learnTaggerShard, tagSentences } from './keyphrases/bilstm/network';
import { runFilterEpochs } from './keyphrases/dbn/network';
import { trainBlocks } from './vectors/word2vec-blocks';

/** Work that a host hands to its threads. Inputs and outputs survive structured cloning. */
export const tasks = { analyseBatch, trainBlocks, learnTaggerShard, tagSentences, runFilterEpochs };

export type TaskName = keyof typeof tasks;
export type TaskInput<Name extends TaskName> = Parameters<(typeof tasks)[Name]>[0];
export type TaskOutput<Name extends TaskName> = Awaited<ReturnType<(typeof tasks)[Name]>>;
