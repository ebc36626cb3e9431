import type { CorpusIndex } from './corpus-index';

/** 1 for each token of a passage whose content words repeat an earlier passage's: a repost, a running head. */
export function repeatedTokens({ passages: { starts }, tokens, words }: CorpusIndex): Uint8Array {
  const isRepeat = new Uint8Array(tokens.words.length);
  const seen = new Set<number>();
  for (let passage = 0; passage + 1 < starts.length; passage++) {
    // Two multiplicative hashes make 52 bits, so that a million passages collide once in ten thousand corpora.
    let high = 1;
    let low = 1;
    for (let token = starts[passage]; token < starts[passage + 1]; token++) {
      const word = tokens.words[token];
      if (!words.isContent[word]) continue;
      high = Math.imul(high ^ (high >>> 15) ^ word, 0x85ebca6b) + 1;
      low = Math.imul(low ^ (low >>> 13) ^ word, 0xc2b2ae35) + 1;
    }
    const hash = (high >>> 12) * 2 ** 32 + (low >>> 0);
    if (seen.has(hash)) isRepeat.fill(1, starts[passage], starts[passage + 1]);
    else seen.add(hash);
  }
  return isRepeat;
}
