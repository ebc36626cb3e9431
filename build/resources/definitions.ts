import { addScaled, normalise } from '#shared/vectors/vector-table';
import { readWordNet } from './wordnet';

/** A word of this GloVe rank counts half in a definition; commoner ones, such as "of", count less. */
const HALF_WEIGHT_RANK = 800;
const RELATED_WEIGHT = 0.7;

/**
 * A vector for each WordNet word in GloVe's space, made from its synonyms, definitions and related senses. GloVe
 * knows what a word occurs with; this knows what it means, rare words included.
 */
export async function defineWords(glove: ReadonlyMap<string, Float32Array>): Promise<Map<string, Float32Array>> {
  const { senses, entries } = await readWordNet();
  const ranks = new Map([...glove.keys()].map((word, rank) => [word, rank]));
  const [{ length: dimensions }] = glove.values();
  const sum = (parts: [vector: Float32Array | undefined, weight: number][]) => {
    const total = new Float32Array(dimensions);
    for (const [vector, weight] of parts) if (vector) addScaled(total, vector, weight);
    return total;
  };
  const weight = (rank = 0) => rank / (rank + HALF_WEIGHT_RANK);
  const bag = (words: string[]) => normalise(sum(words.map((word) => [glove.get(word), weight(ranks.get(word))])));

  const own = new Map(
    [...senses].map(([id, { synonyms, definition }]) => [
      id,
      sum([
        [bag(synonyms), 1],
        [bag(definition), 1],
      ]),
    ]),
  );
  const senseVector = (id: string) => {
    const related = normalise(sum((senses.get(id)?.related ?? []).map((other) => [own.get(other), 1])));
    return normalise(
      sum([
        [own.get(id), 1],
        [related, RELATED_WEIGHT],
      ]),
    );
  };

  const vectors = new Map<string, Float32Array>();
  for (const [word, ids] of entries) {
    vectors.set(
      word,
      sum([
        [vectors.get(word), 1],
        [sum(ids.map((id, i) => [senseVector(id), 1 / (i + 1)])), 1],
      ]),
    );
  }
  for (const vector of vectors.values()) normalise(vector);
  const common = [...vectors].filter(([word]) => glove.has(word));
  const mean = sum(common.map(([, vector]) => [vector, 1 / common.length]));
  return new Map(
    [...vectors].map(([word, vector]) => [
      word,
      normalise(
        sum([
          [vector, 1],
          [mean, -1],
        ]),
      ),
    ]),
  );
}
