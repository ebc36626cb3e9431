/**
 * TextRank: Mihalcea and Tarau, "TextRank: Bringing order into texts" (2004). Nouns and adjectives are joined when
 * they are neighbours, the window of 2 that served its authors best, and edges weigh their counts as in Table 1 of the
 * 2021 DSKE paper.
 */
import { deriveCached } from '../../corpus/derive';
import { defineBaseline } from '../baselines/baseline';
import { evenJumps, pageRank } from '../baselines/page-rank';
import { windowGraph } from '../baselines/weighted-graph';

export const textRank = defineBaseline({
  id: 'textrank',
  label: 'TextRank',
  description: 'PageRank on adjacent nouns and adjectives, whatever the seeds.',
  ignoresSeeds: true,
  citation: 'Mihalcea and Tarau 2004',
  score: (query, graph) =>
    deriveCached(query, ['textrank'], ({ corpus, job }) =>
      pageRank(windowGraph(corpus, graph, 2), evenJumps(graph.counts), job),
    ),
});
