/**
 * TC-LSTM, the target-centred LSTM of Zhang et al., from its description in the 2021 DSKE paper. One LSTM reads up to a
 * word and another back to it, attention pools their states, and a dense network says whether it is a keyword.
 * Its parts are in `../tc-lstm/`.
 *
 * Chosen here: five words of context on each side, 32 units, and fixed general vectors (the corpus's own if those know
 * no seed). It trains for 200 balanced batches on the seeds and accepted terms, against the rejected terms and random
 * candidates. A word scores the mean over three of its occurrences, and the commonest 20,000 are scored.
 */
import { defineBaseline } from '../baselines/baseline';

export const tcLstm = defineBaseline({
  id: 'tc-lstm',
  label: 'TC-LSTM',
  description: 'A network trained on the contexts of the seeds and decided terms.',
  citation: 'Zhang et al., in Abulaish, Fazil and Zaki 2021',
  supervised: true,
  score: async (query, graph) => (await import('../tc-lstm/rank')).scoreByNetwork(query, graph),
});
