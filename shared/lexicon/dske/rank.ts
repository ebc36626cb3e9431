import { z } from 'zod';
import { top } from '../../arrays/top';
import type { Corpus } from '../../corpus/corpus';
import { deriveCached } from '../../corpus/derive';
import { contrastCounts } from '../../terms/contrast';
import { corpusSpace, gloveSpace } from '../../vectors/spaces';
import type { WordSpace } from '../../vectors/word-vectors';
import type { Word2vecOptions } from '../../vectors/word2vec-blocks';
import { listOption } from '../list-option';
import { wordTerm, type Query, type Ranking } from '../method';
import type { WordGraph } from '../word-graph';
import { lexiconPhrases, phraseThresholds } from './phrases';
import { proximity, relevance, similarity, vertexScore } from './vertex-score';

export const MEASURES = ['similarity', 'proximity', 'relevance'] as const;

/** The options that every variant of DSKE takes. */
export const dskeOptions = z.strictObject({
  iterations: z
    .int()
    .nonnegative()
    .optional()
    .meta({ title: 'Iterations', description: 'Stops the walk early. Left out, it runs until it settles.' }),
  measures: listOption(z.enum(MEASURES))
    .default([...MEASURES])
    .meta({ title: 'Measures', description: 'The parts of the vertex score, for ablation.' }),
  lexiconSize: z
    .int()
    .nonnegative()
    .default(100)
    .meta({ title: 'Words that form phrases', description: 'How many of the best words; 0 for no phrases.' }),
  embeddings: z
    .enum(['trained', 'pre-trained'])
    .optional()
    .meta({ title: 'Embeddings', description: 'Left out, they are trained unless you gave a vector file.' }),
  randomSeed: z.int().default(1).meta({ title: 'Random seed', description: 'Seeds word2vec.' }),
});
type DskeOptions = z.infer<typeof dskeOptions>;

/** Word2vec on the corpus; or GloVe or the user's vector file, which make the pre-trained variant of section 4.4.2. */
export const dskeEmbeddingsOf = (
  query: Query,
  training: Pick<Word2vecOptions, 'architecture' | 'seed'>,
  kind: DskeOptions['embeddings'] = query.vectors?.file ? 'pre-trained' : 'trained',
): Promise<WordSpace> => (kind === 'trained' ? corpusSpace(query, training) : gloveSpace(query));

/** Section 3.2: the score with which each word enters the walk. */
export async function initialScores(
  query: Query,
  graph: WordGraph,
  architecture: Word2vecOptions['architecture'],
  { measures, embeddings, randomSeed }: Pick<DskeOptions, 'measures' | 'embeddings' | 'randomSeed'>,
): Promise<Float64Array> {
  const { corpus, seeds, contrasts } = query;
  const measure = {
    similarity: async () =>
      similarity(await dskeEmbeddingsOf(query, { architecture, seed: randomSeed }, embeddings), seeds),
    proximity: () => Promise.resolve(proximity(corpus, graph, seeds)),
    relevance: async () => relevance(corpus, await contrastCounts(query, contrasts)),
  };
  return vertexScore(graph, await Promise.all(measures.map((name) => measure[name]())));
}

/** Section 3.3: the graph's words by their final score. */
export function rankWords(corpus: Corpus, graph: WordGraph, finalScores: Float64Array): Ranking {
  return {
    scores: finalScores.map((score, word) => (graph.counts[word] > 0 ? score : -Infinity)),
    termAt: (word) => wordTerm(corpus, word),
  };
}

/** Section 3.4: the same, with the phrases of the best words after those. */
export async function rankWithPhrases(
  query: Query,
  graph: WordGraph,
  finalScores: Float64Array,
  { lexiconSize }: DskeOptions,
): Promise<Ranking> {
  const { corpus } = query;
  const { scores: wordScores, termAt } = rankWords(corpus, graph, finalScores);
  const lexicon = lexiconSize > 0 ? top(wordScores, lexiconSize) : [];
  const thresholds = await deriveCached(query, ['phrase-thresholds'], phraseThresholds);
  const phrases = lexiconPhrases(corpus, new Set(lexicon), thresholds);

  // The paper gives phrases no score, so they take that of the lexicon's last word.
  const words = wordScores.length;
  const scores = new Float64Array(words + phrases.length).fill(wordScores[lexicon[lexicon.length - 1]]);
  scores.set(wordScores);
  return { scores, termAt: (i) => (i < words ? termAt(i) : phrases[i - words]) };
}
