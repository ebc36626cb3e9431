import { mean, shuffler } from 'd3-array';
import type { Context } from '../corpus/derive';
import { checkpoint, type Progress } from '../job';
import { seededRandom } from '../random';
import { UserError } from '../user-error';
import { contentHashesOf } from './content-hashes';
import { exampleOf, goldOfSources, goldTest } from './examples';
import { extractorOf } from './extract';
import type { Example } from './method';
import { keyphraseMethodNamed, KEYPHRASE_METHODS } from './methods';
import { newModel, type TrainingResult } from './model';
import type { KeyphraseRequest } from './requests';

const HELD_OUT_CUTOFF = 10;
const DOCUMENTS_PER_TURN = 10;

export async function trainKeyphrases(
  context: Context,
  request: KeyphraseRequest<'trainKeyphrases'>,
): Promise<TrainingResult> {
  const { corpus, job } = context;
  const { randomSeed, vectors } = request;
  const { id, train } = keyphraseMethodNamed(request.method);
  if (!train) {
    const trainable = KEYPHRASE_METHODS.filter((each) => each.train).map((each) => each.id);
    throw new UserError(`${id} needs no training. The methods that learn are ${trainable.join(', ')}.`);
  }
  const { examples, learnedFrom, held } = await splitExamples(context, request);

  const losses: number[] = [];
  const reportLoss = (loss: number) => losses.push(loss);
  const watched = { ...job, report: (progress: Progress) => job.report({ ...progress, losses }) };
  const parameters = await train({ ...context, job: watched, vectors, examples, randomSeed, reportLoss });
  const model = newModel({ method: id, language: corpus.language, learnedFrom, parameters });
  const heldOut =
    held.length > 0 ? { documents: held.length, f1: await meanF1(context, { model, vectors }, held) } : undefined;
  return { model, documents: examples.length, losses, heldOut };
}

/** The documents to learn from, in a seeded order, and those that are held out and have no copy among them. */
export async function splitExamples(
  context: Context,
  request: Omit<KeyphraseRequest<'trainKeyphrases'>, 'method'>,
): Promise<{ examples: Example[]; learnedFrom: string[]; held: Example[] }> {
  const { corpus, host } = context;
  const gold = request.gold ?? (await goldOfSources(host, request.corpus.sources));
  const all = shuffler(seededRandom(request.randomSeed))(gold.map((each) => exampleOf(corpus, each)));
  const held = all.splice(0, Math.floor(all.length * request.heldOutShare));
  const examples = all.filter(({ keyphrases }) => keyphrases.length > 0);
  if (examples.length === 0) {
    throw new UserError(
      gold.length === 0 ? 'No document has keyphrases to learn from.' : 'No keyphrase occurs in its document.',
    );
  }
  // A document that had nothing to teach counts too, or a comparison would be left with just those that nothing scores on.
  const seen = new Set(await contentHashesOf(context, all));
  const ofHeld = await contentHashesOf(context, held);
  return { examples, learnedFrom: [...seen].sort(), held: held.filter((_, i) => !seen.has(ofHeld[i])) };
}

async function meanF1(
  context: Context,
  choice: Parameters<typeof extractorOf>[1],
  examples: Example[],
): Promise<number> {
  const { corpus, job } = context;
  const extract = await extractorOf(context, choice);
  const scores: number[] = [];
  for (const [i, example] of examples.entries()) {
    if (i % DOCUMENTS_PER_TURN === 0)
      await checkpoint(job, { stage: 'Scoring the model', fraction: i / examples.length });
    const right = (await extract(example.document, HELD_OUT_CUTOFF, job)).filter(goldTest(corpus, example));
    scores.push((2 * right.length) / (HELD_OUT_CUTOFF + example.total));
  }
  return mean(scores) ?? 0;
}
