/**
 * PositionRank: Florescu and Caragea, "PositionRank: An unsupervised approach to keyphrase extraction from scholarly
 * documents" (2017). PageRank in a window of 10 that jumps to a word by the sum of its inverse positions.
 * Chosen here: positions count the tokens of each document from 1, and are summed over all documents.
 */
import { sum } from 'd3-array';
import type { Corpus } from '../../corpus/corpus';
import { deriveCached } from '../../corpus/derive';
import { defineBaseline } from '../baselines/baseline';
import { pageRank } from '../baselines/page-rank';
import { windowGraph } from '../baselines/weighted-graph';
import { nounsAndAdjectives } from '../word-graph';

export const positionRank = defineBaseline({
  id: 'positionrank',
  label: 'PositionRank',
  description: 'PageRank that favours words early in their documents, whatever the seeds.',
  ignoresSeeds: true,
  citation: 'Florescu and Caragea 2017',
  score: (query, graph) =>
    deriveCached(query, ['positionrank'], ({ corpus, job }) =>
      pageRank(windowGraph(corpus, graph, 10), positionBias(corpus), job),
    ),
});

function positionBias(corpus: Corpus): Float64Array {
  const { starts } = corpus.documents;
  const isCandidate = nounsAndAdjectives(corpus);
  const bias = new Float64Array(corpus.words.keys.length);
  for (let document = 0; document + 1 < starts.length; document++) {
    for (let token = starts[document]; token < starts[document + 1]; token++) {
      if (isCandidate(token)) bias[corpus.tokens.words[token]] += 1 / (token - starts[document] + 1);
    }
  }
  const total = sum(bias) || 1;
  return bias.map((weight) => weight / total);
}
