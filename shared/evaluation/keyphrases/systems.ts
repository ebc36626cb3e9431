import { shuffler } from 'd3-array';
import { stringAt } from '../../arrays/string-table';
import type { Context } from '../../corpus/derive';
import { extractorOf, keyphrasesOf } from '../../keyphrases/extract';
import type { Extractor, KeyphraseMethod } from '../../keyphrases/method';
import { phrasesOf } from '../../keyphrases/phrases';
import { seededRandom } from '../../random';
import { UserError } from '../../user-error';
import { distinctlyNamed, RANDOM, type Comparison, type System } from '../analysis';
import type { ImportedPrediction } from '../options';

/** The chosen methods, saved models, imported predictions and the random baseline. Each gives a list per document. */
export function keyphraseSystemsOf(
  context: Context,
  comparison: Comparison,
  methods: KeyphraseMethod[],
  documents: number[],
  notes: string[],
) {
  const { models, predictions, vectors, depth, randomSeed, methodOptions } = comparison;
  const extracting = (name: string, prepare: () => Extractor | Promise<Extractor>): System<string[][]> => ({
    name,
    // Twice as many as are scored, since phrases that match each other count once.
    run: async () =>
      (await keyphrasesOf(context, await prepare(), documents, 2 * depth)).map(({ keyphrases }) =>
        keyphrases.map(({ phrase }) => phrase),
      ),
  });
  const shuffle = shuffler(seededRandom(randomSeed));
  const atRandom: Extractor = (document, limit) =>
    shuffle(phrasesOf(context.corpus, document))
      .slice(0, limit)
      .map((phrase) => ({ ...phrase, score: 0 }));

  return distinctlyNamed([
    extracting(RANDOM, () => atRandom),
    ...methods.map(({ id }) =>
      extracting(id, () => extractorOf(context, { method: id, vectors, options: methodOptions[id] })),
    ),
    ...models.map(({ name, model }) =>
      extracting(name, () => extractorOf(context, { model, vectors, options: methodOptions[model.method] })),
    ),
    ...predictions.map((each) => ({
      name: each.name,
      run: () => Promise.resolve(predicted(context, each, documents, notes)),
    })),
  ]);
}

function predicted({ corpus }: Context, prediction: ImportedPrediction, documents: number[], notes: string[]) {
  const byId = new Map(prediction.documents.map(({ id, keyphrases }) => [id, keyphrases]));
  const ids = documents.map((document) => stringAt(corpus.documents.ids, document));
  if (new Set(ids).size < ids.length)
    throw new UserError('Some documents share an id, so predictions cannot be told apart.');
  const missing = ids.filter((id) => !byId.has(id)).length;
  if (missing === ids.length) throw new UserError(`It has none of the documents' ids, such as "${ids[0]}".`);
  if (missing > 0) notes.push(`${prediction.name} lacks ${missing} of the ${ids.length} documents, which score 0.`);
  return ids.map((id) => byId.get(id) ?? []);
}
