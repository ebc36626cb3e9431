import { groups } from 'd3-array';
import { LIST_SEPARATOR, sameText, splitTypedList, tidy } from '../../text/typed-list';
import { differingFields, MATCHING_LABELS } from './diff';
import { distinctTexts, rename, type Step } from './edits';
import { newCategories, NO_DETAILS } from './entry';
import type { Decision } from './events';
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

/** These decisions, each adding the categories that it names to those of its term. A category is made if it is new. */
export const fileUnder =
  (wanted: Decision[]): Step =>
  ({ entries, categories }) => {
    const known = (name: string) => [...categories.keys()].find((own) => sameText(own, name)) ?? name;
    const decisions = wanted.map((decision) =>
      decision.categories
        ? {
            ...decision,
            categories: distinctTexts(entries.get(decision.term)?.categories ?? [], decision.categories.map(known)),
          }
        : decision,
    );
    const made = newCategories(
      categories,
      decisions.flatMap((decision) => decision.categories ?? []),
    );
    return { decisions, ...(made.length > 0 && { categories: made }) };
  };

const HEADING = /^\s*(\p{L}[^:]*):\s+(?=\S)/u;

/** Seeds as they are typed: "anger: angry, furious" puts those that follow in a category, up to the next such name. */
export function typedSeeds(
  list: string,
  category?: string,
): { seeds: { term: string; category?: string }[]; category?: string } {
  const seeds = list.split(LIST_SEPARATOR).flatMap((part) => {
    const heading = HEADING.exec(part);
    if (heading) category = tidy(heading[1]);
    return splitTypedList(part.slice(heading?.[0].length)).map((term) => ({ term, category }));
  });
  return { seeds: groups(seeds, ({ term }) => term.toLowerCase()).map(([, [first]]) => first), category };
}
