import { checkpoint, type Job } from '../../job';
import { seededRandom, type Random } from '../../random';
import { UserError } from '../../user-error';
import { goldTest } from '../examples';
import type { Example, KeyphraseTraining } from '../method';
import { boost, type Group } from './boosting';
import { collectionOf, type Collection } from './collection';
import { documentProfileOf, type DocumentProfile } from './document-profile';
import { phraseFeaturesOf } from './features';
import type { RankerParameters } from './rank';
import type { Trees } from './trees';
import { projectionsOf, learnDirections, type Projections } from './word-projections';

const MIN_TREES = 100;
const MAX_TREES = 600;
const KEYPHRASES_PER_TREE = 15;
/** This share of documents is described as if it stood alone, so that one model serves one document and thousands. */
const ALONE_SHARE = 0.3;

/** The examples of one corpus, and how much each of them counts. */
export interface ExampleSet {
  collection: Collection;
  examples: Example[];
  weight: number;
}

export type Learning = Pick<KeyphraseTraining, 'job' | 'randomSeed' | 'reportLoss'>;

export const setsOf = async (training: KeyphraseTraining): Promise<ExampleSet[]> => [
  { collection: await collectionOf(training), examples: training.examples, weight: 1 },
];

export async function learnRanker(sets: readonly ExampleSet[], learning: Learning): Promise<RankerParameters> {
  const random = seededRandom(learning.randomSeed);
  const { directions, groups } = await describeExamples(sets, documentProfileOf, learning.job, random);
  return { directions, trees: await growTrees(groups, learning, random) };
}

/** The labelled candidates of each example that has a right one among them, and the directions that their rows use. */
export async function describeExamples<Profile extends DocumentProfile>(
  sets: readonly ExampleSet[],
  profileOf: (collection: Collection, document: number) => Profile,
  job: Job,
  random: Random,
) {
  const documents = [];
  for (const set of sets) {
    const { collection } = set;
    for (const [i, example] of set.examples.entries()) {
      if (i % 20 === 0) await checkpoint(job, { stage: 'Describing phrases', fraction: i / set.examples.length });
      const profile = profileOf(collection, example.document);
      // A right phrase adds 2 / (10 + all keyphrases) to a document's F1 at ten.
      const weight = (set.weight * 20) / (10 + example.total);
      documents.push({
        collection,
        profile,
        weight,
        labels: profile.candidates.map(goldTest(collection.corpus, example)),
      });
    }
  }

  const directions = learnDirections(
    documents.flatMap(({ collection, profile, labels }) =>
      profile.candidates.map((phrase, i) => ({ collection, phrase, isRight: labels[i] })),
    ),
  );
  const projections = new Map<Collection, Projections>();
  const groups = documents
    .filter(({ labels }) => labels.includes(true))
    .map(({ collection, profile, labels, weight }) => {
      const own = projections.get(collection) ?? projectionsOf(collection, directions);
      projections.set(collection, own);
      return { profile, rows: phraseFeaturesOf(collection, profile, own, random() < ALONE_SHARE), labels, weight };
    });
  if (groups.length === 0) throw new UserError('No keyphrase is a run of up to five words that the method could find.');
  return { directions, groups };
}

export async function growTrees(
  groups: readonly Group[],
  { job, reportLoss }: Learning,
  random: Random,
  most = MAX_TREES,
): Promise<Trees> {
  const keyphrases = groups.reduce((sum, { labels }) => sum + labels.filter(Boolean).length, 0);
  const rounds = Math.min(most, Math.max(MIN_TREES, Math.round(keyphrases / KEYPHRASES_PER_TREE)));
  const steps = boost(groups, random);
  for (let done = 1; ; done++) {
    const [trees, loss] = steps.next().value;
    reportLoss(loss);
    await checkpoint(job, { stage: 'Growing trees', fraction: done / rounds });
    if (done === rounds) return trees;
  }
}
