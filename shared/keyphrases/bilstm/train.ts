/** Section 4.3 of the paper. */
import { range, shuffler, sum } from 'd3-array';
import { checkpoint } from '../../job';
import { loadKernels } from '../../kernels/kernels';
import { newSite } from '../../neural/arena';
import { hasStalled, mergeGradients, rmsprop } from '../../neural/optimisers';
import { storeWeights } from '../../neural/stored-numbers';
import { seededRandom } from '../../random';
import type { KeyphraseTraining } from '../method';
import { sentencesOf } from '../sentences';
import { cueReader, needsCues } from './cues';
import { chooseVectors, embeddingOf } from './embedding';
import type { TaggerParameters } from './extract';
import { buildTagger, shardTraining } from './network';
import { embed, labelOf, labelTokens, MAX_SENTENCE_TOKENS, piecesOf, SENTENCES_PER_PASS, shapeFor } from './pieces';

const BATCH_SENTENCES = 32;
const PATIENCE = 2;
const RATE = 0.001;
const DECAY = 0.9;
/** The same on any machine, so that sums are made in the same order. */
const SHARDS = BATCH_SENTENCES / SENTENCES_PER_PASS;

/** Training loss goes on falling long after a tagger has stopped getting better, so the patience seldom ends it. */
const MIN_EPOCHS = 2;
const MAX_EPOCHS = 30;
const TOKENS_TO_READ = 1_500_000;
const epochCap = (tokens: number): number =>
  Math.max(MIN_EPOCHS, Math.min(MAX_EPOCHS, Math.round(TOKENS_TO_READ / tokens)));

export async function trainTagger(training: KeyphraseTraining): Promise<TaggerParameters> {
  const { host, corpus, job, examples } = training;
  const vectors = await chooseVectors(training);
  const embedding = await embeddingOf(training, vectors);
  const labels = labelTokens(corpus, examples);
  const hasCues = needsCues(corpus, examples);
  const sentences = examples.flatMap(({ document }) => {
    const cuesOf = hasCues ? cueReader(corpus, document) : undefined;
    return sentencesOf(corpus, document, MAX_SENTENCE_TOKENS).map((sentence) => ({ ...sentence, cuesOf }));
  });

  const random = seededRandom(training.randomSeed);
  const shape = shapeFor(embedding, hasCues);
  const { arena } = buildTagger(newSite(await loadKernels(host)), shape);
  arena.initialise(random);
  const step = rmsprop(arena, arena.parameters, RATE, DECAY);
  const replicas = range(SHARDS).map((i) => buildTagger(arena.replicaSite(i), shape));

  async function learnBatch(batch: typeof sentences) {
    // Sentences of like length fill the rows of each step's product, and the longest shard starts first.
    const split = batch
      .map((sentence) => piecesOf(corpus, sentence, sentence.cuesOf))
      .sort((a, b) => b.length - a.length);
    const batchPieces = sum(split, ({ length }) => length);
    const shards = range(0, split.length, SENTENCES_PER_PASS).map((from, i) => {
      const own = split.slice(from, from + SENTENCES_PER_PASS);
      const pieces = own.flat();
      embed(corpus, embedding, pieces, replicas[i].input);
      return host.runTask(shardTraining, {
        site: replicas[i].arena.site,
        shape,
        lengths: own.map(({ length }) => length),
        labels: Uint8Array.from(pieces, (piece) => labelOf(labels, piece)),
        batchPieces,
        randomSeed: Math.floor(random() * 2 ** 32),
      });
    });
    const loss = sum(await Promise.all(shards));
    mergeGradients(replicas.map((replica) => replica.arena));
    step();
    return { loss, pieces: batchPieces };
  }

  const epochs = epochCap(sum(sentences, ({ first, end }) => end - first));
  const losses: number[] = [];
  while (losses.length < epochs && !hasStalled(losses, PATIENCE)) {
    shuffler(random)(sentences);
    const batches = [];
    for (let from = 0; from < sentences.length; from += BATCH_SENTENCES) {
      await checkpoint(job, {
        stage: 'Training the tagger',
        fraction: (losses.length + from / sentences.length) / epochs,
      });
      batches.push(await learnBatch(sentences.slice(from, from + BATCH_SENTENCES)));
    }
    const loss = sum(batches, (batch) => batch.loss) / sum(batches, (batch) => batch.pieces);
    losses.push(loss);
    training.reportLoss(loss);
  }
  return { vectors, hasCues, weights: storeWeights(arena) };
}
