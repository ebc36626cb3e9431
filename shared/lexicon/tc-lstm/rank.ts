import { range } from 'd3-array';
import { row, rowAt } from '../../arrays/rows';
import { top } from '../../arrays/top';
import type { Corpus } from '../../corpus/corpus';
import type { FoundTerm } from '../../corpus/find-term';
import { checkpoint } from '../../job';
import { newSite } from '../../neural/arena';
import { rmsprop } from '../../neural/optimisers';
import { seededRandom } from '../../random';
import { corpusSpace, generalSpace } from '../../vectors/spaces';
import { hasVector, termVector, type WordSpace } from '../../vectors/word-vectors';
import type { Query } from '../method';
import type { WordGraph } from '../word-graph';
import { BATCH, buildNetwork, SIDE_LENGTH, type Occurrence } from './network';

const STEPS = 200;
const RATE = 0.003;
const DECAY = 0.9;
/** With fewer rejected terms than this, random candidates make up the difference. */
const ENOUGH_REJECTED = 50;
const MAX_WORDS = 20_000;
const OCCURRENCES_PER_WORD = 3;

/** Trains on the query's terms, and gives each candidate the mean probability of a few of its occurrences. */
export async function scoreByNetwork(query: Query, { counts }: WordGraph): Promise<Float64Array> {
  const { corpus, job, rejected } = query;
  const good = [...query.seeds, ...query.accepted];
  const general = await generalSpace(query);
  const space = good.some(({ words }) => hasVector(general, words[0])) ? general : await corpusSpace(query);
  const candidates = top(
    Array.from(counts, (count) => count || -Infinity),
    MAX_WORDS,
  ).map((word) => ({ words: [word], places: row(corpus.words.postings, word) }));
  const scores = new Float64Array(counts.length).fill(-Infinity);
  if (candidates.length === 0) return scores;

  const { arena, classify, learn } = buildNetwork(newSite(space.table.kernels), space.table.dimensions);
  const random = seededRandom(1);
  const step = rmsprop(arena, arena.parameters, RATE, DECAY);
  const pick = <Item>(items: ArrayLike<Item>) => items[Math.floor(random() * items.length)];
  const labels = Uint8Array.from(range(BATCH), (i) => i % 2);
  arena.initialise(random);
  for (let done = 0; done < STEPS; done++) {
    if (done % 20 === 0) await checkpoint(job, { stage: 'Training the network', fraction: done / STEPS });
    const terms = Array.from(labels, (label) =>
      pick(label ? good : random() < rejected.length / ENOUGH_REJECTED ? rejected : candidates),
    );
    learn(
      terms.map((term) => occurrenceAt(corpus, space, term, pick(term.places))),
      labels,
    );
    step();
  }

  const samples = candidates.flatMap((term) => {
    const count = Math.min(OCCURRENCES_PER_WORD, term.places.length);
    scores[term.words[0]] = 0;
    return range(count).map((i) => ({
      term,
      share: 1 / count,
      place: term.places[Math.floor((i * term.places.length) / count)],
    }));
  });
  for (let from = 0; from < samples.length; from += BATCH) {
    if (from % (50 * BATCH) === 0) await checkpoint(job, { stage: 'Scoring words', fraction: from / samples.length });
    const batch = samples.slice(from, from + BATCH);
    const probabilities = classify(batch.map(({ term, place }) => occurrenceAt(corpus, space, term, place)));
    batch.forEach(({ term, share }, i) => (scores[term.words[0]] += share * probabilities.row(i)[1]));
  }
  return scores;
}

function occurrenceAt({ passages, tokens }: Corpus, space: WordSpace, { words }: FoundTerm, place: number): Occurrence {
  const passage = rowAt(passages.starts, place);
  const after = place + words.length;
  const vectors = (from: number, to: number) =>
    range(from, to).map((token) => space.table.row(space.rows[tokens.words[token]]));
  const target = termVector(space, words);
  return [
    [...vectors(Math.max(passages.starts[passage], place - SIDE_LENGTH + 1), place), target],
    [target, ...vectors(after, Math.min(passages.starts[passage + 1], after + SIDE_LENGTH - 1))],
  ];
}
