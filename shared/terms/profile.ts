import { languageOfWord } from '../corpus/corpus';
import type { Rows } from '../arrays/rows';
import { deriveCached, type Context } from '../corpus/derive';
import { findCandidates, type Candidates } from './candidates';
import { capitalShares } from './capitals';
import { findParts } from './compounds';
import { contrastCounts, meanShares } from './contrast';
import { shapesOf, type Shapes } from './term-shape';

/** A word commoner than this in the language at large has a meaning of its own, whatever it is made of. */
const MAX_COMPOUND_SHARE = 2e-6;

/** A corpus's candidate terms, and what its text alone says of them. */
export interface Profile {
  candidates: Candidates;
  shapes: Shapes;
  /** By word: its share of capitals, its probability in the language at large, and the words it is made of. */
  capitals: Float32Array;
  generalShares: Float64Array;
  parts: Rows;
}

export function profileOf(context: Context): Promise<Profile> {
  return deriveCached(context, ['term-profile'], async (own) => {
    const { corpus } = own;
    const generalShares = meanShares(await contrastCounts(own, []));
    const candidates = await findCandidates(own);
    const singles = new Set(candidates.singles);
    const isRare = (word: number) =>
      !languageOfWord(corpus, word).spacesCompounds || generalShares[word] < MAX_COMPOUND_SHARE;
    const parts = findParts(corpus, (word) => singles.has(word) && isRare(word));
    return {
      candidates,
      shapes: await shapesOf(own, candidates),
      capitals: capitalShares(corpus),
      generalShares,
      parts,
    };
  });
}
