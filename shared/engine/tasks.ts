import { batchAnalysis } from '../corpus/indexing/analyse-batch';
import type { Task } from '../host';
import { sentenceTagging, shardTraining } from '../keyphrases/bilstm/network';
import { filterTraining } from '../keyphrases/dbn/network';
import { ratingAnalysis } from '../ratings/gold/analyse';
import { choiceAnalysis } from '../ratings/gold/results';
import { blockTraining } from '../vectors/word2vec-blocks';

/** All that a host's threads can be asked to do. */
export const TASKS: Task<never, unknown>[] = [
  batchAnalysis,
  blockTraining,
  shardTraining,
  sentenceTagging,
  filterTraining,
  ratingAnalysis,
  choiceAnalysis,
];
