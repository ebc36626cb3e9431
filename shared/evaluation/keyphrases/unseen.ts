/** A model scores too well on the documents that it learned from, so nothing is scored on those. */
import type { Context } from '../../corpus/derive';
import { bundledContentHashes } from '../../keyphrases/bundled-model';
import { contentHashesOf } from '../../keyphrases/content-hashes';
import type { KeyphraseMethod } from '../../keyphrases/method';
import { KEYPHRASE_METHODS, keyphraseMethodNamed } from '../../keyphrases/methods';
import { UserError } from '../../user-error';
import type { Comparison } from '../analysis';
import type { GoldDocument } from './gold-documents';

const FEWEST_LEFT = 5;

const names = new Intl.ListFormat('en');

/**
 * The answers for the documents that no compared model has seen, and the chosen methods that can be scored on them.
 * One whose bundled model would leave too few sits out with a note. A user's model that would do so is refused.
 */
export async function unseenByAll(context: Context, comparison: Comparison, all: GoldDocument[], notes: string[]) {
  const hashes = await contentHashesOf(context, all);
  const learners: string[] = [];
  let left = all.map((answer, i) => ({ answer, hash: hashes[i] }));

  /** Leaves out what a model has seen, or else says why that cannot be done. */
  function leaveOut(name: string, learnedFrom: readonly string[]): string | undefined {
    const seen = new Set(learnedFrom);
    const count = hashes.filter((each) => seen.has(each)).length;
    if (count === 0) return undefined;
    const unseen = left.filter(({ hash }) => !seen.has(hash));
    if (unseen.length < FEWEST_LEFT) {
      return (
        `learned from ${count} of the ${all.length} documents with gold keyphrases. That leaves ${unseen.length} ` +
        `that no compared model has seen, and a fair comparison needs ${FEWEST_LEFT}.`
      );
    }
    left = unseen;
    learners.push(name);
    return undefined;
  }

  for (const { name, model } of comparison.models) {
    const obstacle = leaveOut(name, model.learnedFrom);
    if (!obstacle) continue;
    throw new UserError(
      `${name} ${obstacle} Leave it out, compare on other documents, or train with more of them held out.`,
    );
  }
  const methods: KeyphraseMethod[] = [];
  for (const method of new Set(comparison.methods?.map(keyphraseMethodNamed) ?? KEYPHRASE_METHODS)) {
    const obstacle = leaveOut(method.id, await bundledContentHashes(context, method));
    if (obstacle) notes.push(`${method.id} is not scored. Its bundled model ${obstacle}`);
    else methods.push(method);
  }

  const leftOut =
    `Left out: ${all.length - left.length} of the ${all.length} documents, which ${names.format(learners)} ` +
    `learned from. Every method is scored on the other ${left.length}.`;
  return { answers: left.map(({ answer }) => answer), methods, leftOut: learners.length > 0 ? [leftOut] : [] };
}
