import type { Corpus } from '../corpus/corpus';
import { logistic } from '../neural/logistic';
import { addScaled } from '../vectors/vector-table';
import { dotWords, termVector } from '../vectors/word-vectors';
import type { Termhood } from './termhood/termhood';

/** The most that shared words, and likeness of meaning, can move a term's log-odds. */
const BY_WORDS = 2.5;
const BY_MEANING = 4;
/** Decisions count in full once they far outnumber this. */
const DOUBT = 10;

/** The log-odds after some decisions. Each moves the terms that are like it, by as much as it was a surprise. */
export function afterDecisions(
  { words }: Corpus,
  { runs, logOdds, space, runOf }: Termhood,
  accepted: readonly number[][],
  rejected: readonly number[][],
): Float64Array {
  const decisions = accepted.length + rejected.length;
  if (decisions === 0) return logOdds;
  const surprises = new Float64Array(words.keys.length);
  const times = new Float64Array(words.keys.length);
  const direction = new Float32Array(space.table.dimensions);
  for (const [label, terms] of [rejected, accepted].entries()) {
    for (const term of terms) {
      const run = runOf(term);
      const surprise = label - (run === undefined ? 0.5 : logistic(logOdds[run]));
      const content = term.filter((word) => words.isContent[word]);
      addScaled(direction, termVector(space, content), surprise / (decisions + DOUBT));
      for (const word of content) {
        surprises[word] += surprise;
        times[word]++;
      }
    }
  }
  const shifts = dotWords(space, direction).map(
    (likeness, word) => BY_MEANING * likeness + (BY_WORDS * surprises[word]) / (times[word] + 1),
  );
  const { offsets, values } = runs.words;
  return logOdds.map((own, run) => {
    let sum = 0;
    for (let at = offsets[run]; at < offsets[run + 1]; at++) sum += shifts[values[at]];
    return own + sum / (offsets[run + 1] - offsets[run]);
  });
}
