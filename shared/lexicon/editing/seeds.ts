import { differingFields, MATCHING_LABELS } from './diff';
import { rename, type Step } from './edits';
import { NO_DETAILS } from './entry';
import { knownSpelling } from './known-spelling';

/** The term goes back to the status that it had before. Only one that was never more than a bare seed is removed. */
export const unseed =
  (term: string): Step =>
  ({ entries, done }) => {
    const entry = entries.get(term);
    if (entry?.status !== 'seed') return { decisions: [] };
    const earlier = done
      .flatMap(({ decisions }) => decisions)
      .findLast((decision) => decision.term === term && decision.status !== 'seed');
    const hasDetails = differingFields(entry, { ...entry, ...NO_DETAILS }).some((field) => !(field in MATCHING_LABELS));
    const status = earlier?.status ?? (hasDetails ? 'accepted' : null);
    return { label: `Took “${term}” out of the seeds`, decisions: [{ term, status }] };
  };

/** A word that is new to the lexicon takes the seed's place with all its details. */
export const swapSeed =
  (seed: string, word: string): Step =>
  (state) => {
    const known = knownSpelling(state, word);
    if (known === undefined || state.owners.get(known) === seed) return rename(seed, known ?? word)(state);
    return {
      label: `Swapped the seed “${seed}” for “${known}”`,
      decisions: [...unseed(seed)(state).decisions, { term: known, status: 'seed' }],
    };
  };
