import { row, rowLength } from '../../arrays/rows';
import type { Corpus } from '../../corpus/corpus';
import type { CorpusRef } from '../../corpus/corpus-ref';
import { derive, deriveCached, silenced } from '../../corpus/derive';
import type { Candidates } from '../../terms/candidates';
import { contrastCounts, meanShares } from '../../terms/contrast';
import { embeddingsOf, generalEmbeddings, type Embeddings } from '../../terms/embeddings';
import { spreadOf } from '../../terms/meaning';
import { profileOf, type Profile } from '../../terms/profile';
import type { VectorContext } from '../../vectors/spaces';
import { valences } from '../../vectors/valence';
import { company, type Company } from './company';
import { termSignals, type TermSignals } from './term-signals';

/** All that the default ranker knows before it sees a seed. */
export interface Features extends Profile, Embeddings {
  corpus: Corpus;
  candidateOf: (words: readonly number[]) => number | undefined;
  /** How the general vectors are spread. */
  spread: Float64Array;
  valences: Float64Array;
  termSignals: TermSignals;
  company: Company;
}

export function featuresOf(context: VectorContext, contrasts: readonly CorpusRef[]): Promise<Features> {
  const { vectors } = context;
  return derive(context, ['features', contrasts, vectors], async (own) => {
    const [embeddings, rest] = await Promise.all([
      embeddingsOf({ ...own, vectors }),
      // This runs while the threads train, and one bar is enough for both.
      untrainedFeatures(silenced({ ...own, vectors }), contrasts),
    ]);
    return { ...embeddings, ...rest };
  });
}

async function untrainedFeatures(context: VectorContext, contrasts: readonly CorpusRef[]) {
  const { corpus, vectors } = context;
  const [profile, { general, isKnown }, contrast, valence] = await Promise.all([
    profileOf(context),
    generalEmbeddings(context),
    contrastCounts(context, contrasts),
    valences(context),
  ]);
  return {
    ...profile,
    corpus,
    candidateOf: candidateFinder(profile.candidates),
    spread: await deriveCached(context, ['spread', vectors?.file], () => spreadOf(general)),
    company: company(corpus, profile.candidates),
    valences: valence,
    termSignals: termSignals(corpus, profile, meanShares(contrast), isKnown),
  };
}

function candidateFinder({ words, counts }: Candidates): Features['candidateOf'] {
  const byFirstWord = new Map<number, number[]>();
  for (let candidate = 0; candidate < counts.length; candidate++) {
    const first = words.values[words.offsets[candidate]];
    if (!byFirstWord.get(first)?.push(candidate)) byFirstWord.set(first, [candidate]);
  }
  return (wanted) =>
    byFirstWord
      .get(wanted[0])
      ?.find(
        (each) => rowLength(words, each) === wanted.length && row(words, each).every((word, i) => word === wanted[i]),
      );
}
