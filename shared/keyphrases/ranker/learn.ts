import { checkpoint } from '../../job';
import { seededRandom } from '../../random';
import { UserError } from '../../user-error';
import { goldTest } from '../examples';
import type { Training } from '../method';
import { wordsOfPhrase } from '../phrases';
import { boost, type Group } from './boosting';
import { collectionOf } from './collection';
import { profileOf } from './document-profile';
import { featuresOf } from './features';
import type { RankerParameters } from './rank';
import { leaningsOf, learnDirections } from './word-leanings';

const [MIN_TREES, MAX_TREES, KEYPHRASES_PER_TREE] = [100, 400, 10];
/** This share of documents is described as if it stood alone, so that one model serves one document and thousands. */
const ALONE_SHARE = 0.3;

/** One model from the examples of one or more corpora. A corpus's `weight` is how much each of its documents counts. */
export async function learnRanker(sets: readonly (Training & { weight?: number })[]): Promise<RankerParameters> {
  const [{ job, randomSeed, reportLoss }] = sets;
  const random = seededRandom(randomSeed);
  const documents = [];
  for (const set of sets) {
    const collection = await collectionOf(set);
    for (const [i, example] of set.examples.entries()) {
      if (i % 20 === 0) await checkpoint(job, { stage: 'Describing phrases', fraction: i / set.examples.length });
      const profile = profileOf(collection, example.document);
      // A right phrase adds 2 / (10 + all keyphrases) to a document's F1 at ten.
      const weight = ((set.weight ?? 1) * 20) / (10 + example.total);
      documents.push({ collection, profile, weight, labels: profile.candidates.map(goldTest(set.corpus, example)) });
    }
  }

  const directions = learnDirections(
    documents.flatMap(({ collection: { corpus, space }, profile, labels }) =>
      profile.candidates.map((phrase, i) => ({ space, words: wordsOfPhrase(corpus, phrase), isRight: labels[i] })),
    ),
  );
  const leanings = new Map(
    [...new Set(documents.map(({ collection }) => collection))].map((each) => [
      each,
      leaningsOf(each.space, directions),
    ]),
  );
  const groups = documents
    .filter(({ labels }) => labels.includes(true))
    .map(({ collection, profile, labels, weight }): Group => {
      return {
        rows: featuresOf(collection, profile, leanings.get(collection) ?? [], random() < ALONE_SHARE),
        labels,
        weight,
      };
    });
  if (groups.length === 0) throw new UserError('No keyphrase is a run of up to five words that the method could find.');

  const keyphrases = groups.reduce((sum, { labels }) => sum + labels.filter(Boolean).length, 0);
  const rounds = Math.min(MAX_TREES, Math.max(MIN_TREES, Math.round(keyphrases / KEYPHRASES_PER_TREE)));
  const steps = boost(groups, random);
  for (let done = 1; ; done++) {
    const [trees, loss] = steps.next().value;
    reportLoss(loss);
    await checkpoint(job, { stage: 'Growing trees', fraction: done / rounds });
    if (done === rounds) return { directions, trees };
  }
}
