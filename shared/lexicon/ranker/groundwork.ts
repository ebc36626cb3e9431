import { row, rowLength } from '../../arrays/rows';
import { contrastCounts, meanShares } from '../../corpus/contrast';
import type { Corpus } from '../../corpus/corpus';
import { derive, deriveCached } from '../../corpus/derive';
import type { CorpusRef } from '../../protocol';
import { corpusSpace, generalSpace, type VectorContext } from '../../vectors/spaces';
import { valences } from '../../vectors/valence';
import { hasVector, type WordSpace } from '../../vectors/word-vectors';
import type { Candidates } from './candidates';
import { company, type Company } from './company';
import { centred, spreadOf, withCompounds } from './meaning';
import { profileOf, type Profile } from './profile';
import { termSignals, type TermSignals } from './term-signals';

/** A small corpus needs many passes to learn from, and a large one few: about this many words are read in all. */
const TRAINING_WORDS = 1_500_000;
const [MIN_EPOCHS, MAX_EPOCHS] = [2, 20];

/** All that the default ranker knows before it sees a seed. */
export interface Groundwork extends Profile {
  corpus: Corpus;
  candidateOf: (words: readonly number[]) => number | undefined;
  /** Vectors learned elsewhere, how they are spread, and which words had one before any was guessed. */
  general: WordSpace;
  spread: Float64Array;
  isKnown: Uint8Array;
  /** Vectors learned from the corpus. */
  local: WordSpace;
  valences: Float64Array;
  termSignals: TermSignals;
  company: Company;
}

export function groundworkOf(context: VectorContext, contrasts: readonly CorpusRef[]): Promise<Groundwork> {
  const { vectors } = context;
  return derive(context, ['groundwork', contrasts, vectors], async (own) => {
    const { corpus } = own;
    const epochs = Math.min(MAX_EPOCHS, Math.max(MIN_EPOCHS, Math.round(TRAINING_WORDS / corpus.wordCount)));
    const [trained, rest] = await Promise.all([
      corpusSpace({ ...own, vectors }, { epochs, maxWords: 100_000 }),
      // This runs while the threads train, and one bar is enough for both.
      untrainedGroundwork({ ...own, vectors, job: { ...own.job, report: () => undefined } }, contrasts),
    ]);
    return { ...rest, local: centred(corpus, trained, rest.candidates) };
  });
}

async function untrainedGroundwork(context: VectorContext, contrasts: readonly CorpusRef[]) {
  const { corpus, vectors } = context;
  const [profile, pretrained, contrast, valence] = await Promise.all([
    profileOf(context),
    generalSpace(context),
    contrastCounts(context, contrasts),
    valences(context),
  ]);
  const general = withCompounds(pretrained, profile.parts, profile.candidates);
  const isKnown = corpus.words.isContent.map((_, word) => Number(hasVector(pretrained, word)));
  return {
    ...profile,
    corpus,
    candidateOf: candidateFinder(profile.candidates),
    general,
    spread: await deriveCached(context, ['spread', vectors?.file], () => spreadOf(general)),
    isKnown,
    company: company(corpus, profile.candidates),
    valences: valence,
    termSignals: termSignals(corpus, profile, meanShares(contrast), isKnown),
  };
}

function candidateFinder({ words, counts }: Candidates): Groundwork['candidateOf'] {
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
