/** The first baseline of the 2021 DSKE paper: how often a word occurs as a noun or an adjective. */
import { defineBaseline } from '../baselines/baseline';

export const frequency = defineBaseline({
  id: 'frequency',
  label: 'Frequency',
  description: 'The commonest nouns and adjectives, whatever the seeds.',
  ignoresSeeds: true,
  score: (_, graph) => new Float64Array(graph.counts),
});
