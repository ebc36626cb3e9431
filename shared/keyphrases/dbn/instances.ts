/** Section 3.4 of the paper. */
import { range } from 'd3-array';
import type { Context } from '../../corpus/derive';
import { checkpoint } from '../../job';
import { UserError } from '../../user-error';
import { goldTest } from '../examples';
import type { Example } from '../method';
import { candidatesOf } from './candidates';
import { inputReader } from './features';

const PER_CLASS = 40;

export interface Instance {
  inputs: number[];
  isKeyphrase: boolean;
}

/** For each document whose candidates are of both classes: 40 keyphrases, and the 40 others of highest TF-IDF. Fewer are repeated. */
export async function sampleDocuments(context: Context, examples: readonly Example[]): Promise<Instance[][]> {
  const { corpus, job } = context;
  const { of, highestIdf } = await candidatesOf(context);
  const samples: Instance[][] = [];
  for (const [i, example] of examples.entries()) {
    await checkpoint(job, { stage: 'Measuring candidates', fraction: i / examples.length });
    const candidates = of(example.document);
    const isGold = goldTest(corpus, example);
    const inputsOf = inputReader(corpus, example.document, candidates, highestIdf);
    const classes = [true, false].map((isKeyphrase) =>
      candidates
        .filter((candidate) => isGold(candidate) === isKeyphrase)
        .slice(0, PER_CLASS)
        .map((candidate) => ({ inputs: inputsOf(candidate), isKeyphrase })),
    );
    if (classes.some(({ length }) => length === 0)) continue;
    samples.push(classes.flatMap((own) => range(PER_CLASS).map((n) => own[n % own.length])));
  }
  if (samples.length > 0) return samples;
  throw new UserError(
    'dbn has nothing to learn from: no document has both noun phrases that are keyphrases and others.',
  );
}
