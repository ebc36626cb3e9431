import { z } from 'zod';
import { checkpoint } from '../../job';
import { newSite } from '../../neural/arena';
import { restoreWeights, storedNumbers } from '../../neural/stored-numbers';
import { loadKernels } from '../../vectors/kernels';
import type { VectorContext } from '../../vectors/spaces';
import { bundledEnglishModel } from '../bundled-model';
import { best, parseParameters, type Extractor } from '../method';
import { sentencesOf } from '../sentences';
import { cueReader } from './cues';
import { decode } from './decode';
import { embeddingOf, vectorSource } from './embedding';
import { buildTagger, LABEL_COUNT } from './network';
import { embed, MAX_SENTENCE_TOKENS, piecesOf, SENTENCES_PER_PASS, shapeFor } from './pieces';

const parameters = z.object({ vectors: vectorSource, hasCues: z.boolean(), weights: z.array(storedNumbers) });
export type TaggerParameters = z.infer<typeof parameters>;

/** Other calls get their turn after this many passes, which take some 50 ms. */
const PASSES_PER_TURN = 6;

export async function prepareTagger(context: VectorContext, given?: unknown): Promise<Extractor> {
  const { host, corpus } = context;
  const model = parseParameters(parameters, given === undefined ? await bundledEnglishModel(context, 'bilstm') : given);
  const embedding = await embeddingOf(context, model.vectors);
  const tagger = buildTagger(newSite(await loadKernels(host)), shapeFor(embedding, model.hasCues));
  restoreWeights(tagger.arena, model.weights);
  let passes = 0;

  return async (document, limit, job) => {
    const [first, end] = corpus.documents.starts.subarray(document);
    const probabilities = new Float32Array(LABEL_COUNT * (end - first));
    const sentences = sentencesOf(corpus, document, MAX_SENTENCE_TOKENS);
    const cuesOf = model.hasCues ? cueReader(corpus, document) : undefined;
    for (let from = 0; from < sentences.length; from += SENTENCES_PER_PASS) {
      if (++passes % PASSES_PER_TURN === 0) await checkpoint(job, { stage: 'Finding keyphrases' });
      const split = sentences
        .slice(from, from + SENTENCES_PER_PASS)
        .map((sentence) => piecesOf(corpus, sentence, cuesOf));
      const pieces = split.flat();
      embed(corpus, embedding, pieces, tagger.input);
      const tagged = tagger.tag(split.map(({ length }) => length));
      pieces.forEach(({ token, symbol }, i) => {
        if (symbol === undefined) probabilities.set(tagged.row(i), LABEL_COUNT * (token - first));
      });
    }
    return best(decode(corpus, document, probabilities), limit);
  };
}
