import { range, sort } from 'd3-array';
import pLimit from 'p-limit';
import { z } from 'zod';
import { loadKernels } from '../../kernels/kernels';
import { newSite } from '../../neural/arena';
import { restoreWeights, storedNumbers } from '../../neural/stored-numbers';
import type { VectorContext } from '../../vectors/spaces';
import { bundledModel } from '../bundled-model';
import { best, parseParameters, type Extractor } from '../method';
import { sentencesOf, type Sentence } from '../sentences';
import { cueReader } from './cues';
import { decode } from './decode';
import { embeddingOf, vectorSource } from './embedding';
import { buildTagger, LABEL_COUNT, sentenceTagging } from './network';
import { embed, MAX_SENTENCE_TOKENS, piecesOf, shapeFor, TOKENS_PER_PASS, type Piece } from './pieces';

const parameters = z.object({ vectors: vectorSource, hasCues: z.boolean(), weights: z.array(storedNumbers) });
export type TaggerParameters = z.infer<typeof parameters>;

/** Each has a network of its own, of some 25 MB. */
const MOST_PASSES_AT_ONCE = 8;
/** A document of more takes long enough to report its own progress. */
const QUIET_PASSES = 50;

export async function prepareTagger(context: VectorContext, given?: unknown): Promise<Extractor> {
  const { host, corpus } = context;
  const model = parseParameters(parameters, given === undefined ? await bundledModel(context, 'bilstm') : given);
  const embedding = await embeddingOf(context, model.vectors);
  const shape = { ...shapeFor(embedding, model.hasCues), isTrained: true };
  const { arena } = buildTagger(newSite(await loadKernels(host)), shape);
  restoreWeights(arena, model.weights);
  // One more than there are threads, so that a pass is ready when one comes free.
  const inTurn = pLimit(Math.min(MOST_PASSES_AT_ONCE, host.threads + 1));
  const free = range(inTurn.concurrency).map((i) => buildTagger(arena.replicaSite(i), shape));

  async function tag(sentences: Piece[][]): Promise<Float32Array> {
    const [replica] = free.splice(-1);
    try {
      embed(corpus, embedding, sentences.flat(), replica.input);
      const lengths = sentences.map(({ length }) => length);
      return await host.runTask(sentenceTagging, { site: replica.arena.site, shape, lengths });
    } finally {
      free.push(replica);
    }
  }

  return async (document, limit, job) => {
    const [first, end] = corpus.documents.starts.subarray(document);
    const probabilities = new Float32Array(LABEL_COUNT * (end - first));
    const cuesOf = model.hasCues ? cueReader(corpus, document) : undefined;
    const passes = passesOf(sentencesOf(corpus, document, MAX_SENTENCE_TOKENS));
    const waiting = passes.entries();
    // A long document queues only a few passes at a time, so that other calls get their turn.
    async function work() {
      for (const [i, sentences] of waiting) {
        if (passes.length > QUIET_PASSES) job.report({ stage: 'Tagging a long document', fraction: i / passes.length });
        job.signal.throwIfAborted();
        const split = sentences.map((sentence) => piecesOf(corpus, sentence, cuesOf));
        const tagged = await inTurn(tag, split);
        split.flat().forEach(({ token, symbol }, i) => {
          if (symbol !== undefined) return;
          probabilities.set(tagged.subarray(LABEL_COUNT * i, LABEL_COUNT * (i + 1)), LABEL_COUNT * (token - first));
        });
      }
    }
    await Promise.all(range(inTurn.concurrency).map(work));
    return best(decode(corpus, document, probabilities), limit);
  };
}

/** Sentences of like length go together, since they fill the rows of each step's product. */
function passesOf(sentences: readonly Sentence[]): Sentence[][] {
  const passes: Sentence[][] = [];
  let room = 0;
  for (const sentence of sort(sentences, ({ first, end }) => first - end)) {
    const length = sentence.end - sentence.first;
    if (length > room) {
      passes.push([]);
      room = TOKENS_PER_PASS;
    }
    passes[passes.length - 1].push(sentence);
    room -= length;
  }
  return passes;
}
