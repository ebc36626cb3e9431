import type { Rows } from '../../arrays/rows';
import { inTurns, type Job } from '../../job';
import type { TextIndex } from '../corpus-index';

const TOKENS_PER_STEP = 1 << 14;

/** The tokens of each word that `isListed`, ascending. */
export async function listPostings(
  { forms, tokens, words }: Pick<TextIndex, 'forms' | 'tokens'> & { words: { counts: Uint32Array } },
  isListed: (word: number) => boolean,
  job: Job,
): Promise<Rows> {
  const offsets = new Uint32Array(words.counts.length + 1);
  words.counts.forEach((count, word) => (offsets[word + 1] = offsets[word] + (isListed(word) ? count : 0)));
  const values = new Uint32Array(offsets[words.counts.length]);
  const next = offsets.slice();
  const wordOfForm = Int32Array.from(forms.words, (word) => (offsets[word + 1] > offsets[word] ? word : -1));
  const all = tokens.forms;
  await inTurns(job, 'Indexing words', Math.ceil(all.length / TOKENS_PER_STEP), (step) => {
    for (
      let token = step * TOKENS_PER_STEP, end = Math.min(all.length, token + TOKENS_PER_STEP);
      token < end;
      token++
    ) {
      const word = wordOfForm[all[token]];
      if (word >= 0) values[next[word]++] = token;
    }
  });
  return { offsets, values };
}
