import type { Task } from '../host';

const bilstm = () => import('../keyphrases/bilstm/network');

/** All that a host's threads can be asked to do, by name. A thread loads only what it is asked for. */
export const TASKS: Record<string, () => Promise<Task<never, unknown>>> = {
  analyseBatch: async () => (await import('../corpus/indexing/analyse-batch')).batchAnalysis,
  matchBatch: async () => (await import('../matcher/match-batch')).batchMatching,
  trainBlocks: async () => (await import('../vectors/word2vec-blocks')).blockTraining,
  learnTaggerShard: async () => (await bilstm()).shardTraining,
  tagSentences: async () => (await bilstm()).sentenceTagging,
  runFilterEpochs: async () => (await import('../keyphrases/dbn/network')).filterTraining,
  analyseRatings: async () => (await import('../ratings/gold/analyse')).ratingAnalysis,
  analyseChoices: async () => (await import('../ratings/gold/results')).choiceAnalysis,
};
