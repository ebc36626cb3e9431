/**
 * Wang, Liu and McDonald, "Corpus-independent generic keyphrase extraction using word embedding vectors" (2014), as
 * Table 1 of the 2021 DSKE paper gives it: PageRank on words that share a sentence, with edges of
 * dice(a, b) × (f(a) + f(b)) / d.
 * Chosen here: d is the Euclidean distance of the words' unit vectors, which are those of `embedding`.
 */
import { deriveCached } from '../../corpus/derive';
import { dotProduct } from '../../vectors/vector-table';
import { defineBaseline } from '../baselines/baseline';
import { evenJumps, pageRank } from '../baselines/page-rank';
import { passageGraph, reweighed } from '../baselines/weighted-graph';
import { dskeEmbeddingsOf } from '../dske/rank';

/** Keeps two words with the same vector from attracting without bound. */
const MIN_DISTANCE = 1e-3;

export const corpusIndependent = defineBaseline({
  id: 'corpus-independent',
  label: 'Word attraction',
  description: 'PageRank on words that share sentences and have similar vectors, whatever the seeds.',
  ignoresSeeds: true,
  citation: 'Wang, Liu and McDonald 2014',
  score: (query, graph) =>
    deriveCached(query, ['corpus-independent', query.vectors], async (own) => {
      const { table, rows } = await dskeEmbeddingsOf({ ...query, ...own }, { architecture: 'skip-gram', seed: 1 });
      const vectors = Array.from(rows, (row, word) => (graph.counts[word] > 0 ? table.row(row) : new Float32Array()));
      const attraction = reweighed(passageGraph(graph), (a, b, shared) => {
        const frequencies = graph.counts[a] + graph.counts[b];
        const distance = Math.sqrt(Math.max(MIN_DISTANCE ** 2, 2 - 2 * dotProduct(vectors[a], vectors[b])));
        return ((2 * shared) / frequencies) * (frequencies / distance);
      });
      return pageRank(attraction, evenJumps(graph.counts), own.job);
    }),
});
