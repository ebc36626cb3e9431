import { groups } from 'd3-array';
import { AS_SUGGESTED, matchingOfList, type Matching } from '../../matcher/matching';
import { sameText, tidy } from '../../text/typed-list';
import { UserError } from '../../user-error';
import {
  glossaryOf,
  MAX_TERMS,
  newCategories,
  spellingsOf,
  type Category,
  type Contents,
  type Details,
  type Entry,
} from './entry';
import { isInLexicon, satisfies, type Decision, type Edit, type Status } from './events';
import { entryFor, type LexiconState } from './fold';
import { knownSpelling } from './known-spelling';

/** What the curator does, worked out as one edit of the lexicon as it stands. */
export type Step = (state: LexiconState) => Omit<Edit, 'type'>;

export const naming = (terms: readonly string[]): string =>
  terms.length === 1 ? `“${terms[0]}”` : `${terms.length.toLocaleString('en')} terms`;

export const distinctTexts = (...lists: (readonly string[])[]): string[] => [...new Set(lists.flat())];
const without = (list: readonly string[], item: string) => list.filter((other) => other !== item);

/** Changes the details of some entries, and leaves their statuses. */
export function amend(terms: readonly string[], label: string, change: (entry: Entry) => Partial<Details>): Step {
  return ({ entries }) => ({
    label,
    decisions: terms.flatMap((term) => {
      const entry = entries.get(term);
      if (!entry) return [];
      const details = change(entry);
      const isSame = Object.entries(details).every(
        ([field, value]) => JSON.stringify(value) === JSON.stringify(entry[field as keyof Details]),
      );
      return isSame ? [] : { term, status: entry.status, ...details };
    }),
  });
}

/** A typed category as the lexicon spells it, and its definition if it is new. */
function categoryNamed({ categories }: Contents, typed: string): [string, Category[]] {
  const name = [...categories.keys()].find((other) => sameText(other, tidy(typed))) ?? tidy(typed);
  return [name, newCategories(categories, [name])];
}

/** Terms that the lexicon has already keep their details, and a seed stays a seed unless it is rejected. */
export const addTerms =
  (typed: readonly string[], status: 'accepted' | 'rejected', category = '', matching = matchingOfList(typed)): Step =>
  (state) => {
    if (typed.length > MAX_TERMS) throw new UserError(`Add at most ${MAX_TERMS.toLocaleString('en')} terms at a time.`);
    const [name, categories] = category ? categoryNamed(state, category) : [];
    const decisions = typed.flatMap((each): Decision | [] => {
      const term = knownSpelling(state, each) ?? each;
      const known = entryFor(state, term);
      const wanted = known && satisfies(known.status, status) ? known.status : status;
      if (known?.status !== wanted) {
        const placed = name ? { categories: distinctTexts(known?.categories ?? [], [name]) } : {};
        return { term, status, ...(!known && matching), ...placed };
      }
      return !name || known.categories.includes(name)
        ? []
        : { term: known.term, status: wanted, categories: [...known.categories, name] };
    });
    return { decisions, categories };
  };

const STANDINGS: Record<Status, string> = {
  seed: 'a seed',
  accepted: 'an accepted term',
  rejected: 'a rejected term',
  later: 'a term left for later',
};

/** Typing into one entry never takes a spelling from another. */
function refuseIfTaken(state: LexiconState, typed: string, entry: Entry | undefined): void {
  const spelling = knownSpelling(state, typed) ?? typed;
  const other = entryFor(state, spelling);
  if (!other || other === entry) return;
  const standing = other.term === spelling ? STANDINGS[other.status] : `a variant of “${other.term}”`;
  throw new UserError(
    `“${typed}” is in the lexicon already, as ${standing}. To join them, give both one status, select them and merge them.`,
  );
}

export const rename =
  (term: string, typed: string): Step =>
  (state) => {
    const entry = state.entries.get(term);
    const next = tidy(typed);
    if (!next) throw new UserError('A term cannot be empty.');
    if (!entry || next === term) return { decisions: [] };
    refuseIfTaken(state, next, entry);
    // Promoting a variant keeps the old term as one, so that nothing stops matching.
    const variants = entry.variants.map((variant) => (variant === next ? term : variant));
    return {
      label: `Renamed “${term}” to “${next}”`,
      decisions: [
        { term, status: null },
        { ...entry, term: next, variants },
        ...[...state.entries.values()]
          .filter((other) => other !== entry && other.broader.includes(term))
          .map((other) => ({ ...other, broader: other.broader.map((each) => (each === term ? next : each)) })),
      ],
    };
  };

export const setNote = (term: string, note: string) =>
  amend([term], `Changed the note of “${term}”`, () => ({ note: note.trim() }));

export const setWeight = (terms: readonly string[], weight: number | null) =>
  amend(terms, `Set the weight of ${naming(terms)} to ${weight ?? 'none'}`, () => ({ weight }));

export const setContextual = (terms: readonly string[], contextual: boolean) =>
  amend(terms, `Marked ${naming(terms)} as ${contextual ? '' : 'not '}depending on context`, () => ({ contextual }));

export const setMatching = (terms: readonly string[], matching: Partial<Matching>) =>
  amend(terms, `Changed the matching of ${naming(terms)}`, () => matching);

export const dropForm = (term: string, form: string) =>
  amend([term], `Dropped the form “${form}” from “${term}”`, ({ droppedForms }) => ({
    droppedForms: distinctTexts(droppedForms, [form]),
  }));

export const restoreForm = (term: string, form: string) =>
  amend([term], `Gave “${term}” the form “${form}” again`, ({ droppedForms }) => ({
    droppedForms: without(droppedForms, form),
  }));

export const addExceptions = (term: string, phrases: readonly string[]) =>
  amend([term], `Excepted ${naming(phrases)} from “${term}”`, ({ exceptions }) => ({
    exceptions: distinctTexts(exceptions, phrases),
  }));

export const removeException = (term: string, phrase: string) =>
  amend([term], `Removed the exception “${phrase}”`, ({ exceptions }) => ({ exceptions: without(exceptions, phrase) }));

export const removeVariant = (term: string, variant: string) =>
  amend([term], `Removed the variant “${variant}”`, ({ variants }) => ({ variants: without(variants, variant) }));

/**
 * Makes spellings variants of a term. Those that are entries bring their details, and the term's own weight wins.
 * A term that takes in a seed becomes one.
 */
export const addVariants =
  (term: string, typed: readonly string[]): Step =>
  (state) => {
    const spellings = without(
      typed.map((each) => knownSpelling(state, each) ?? each),
      term,
    );
    const others = spellings.flatMap((spelling) => state.entries.get(spelling) ?? []);
    const { label, decisions } = amend([term], `Merged ${naming(spellings)} into “${term}”`, (entry) => {
      const all = [entry, ...others];
      return {
        variants: distinctTexts(entry.variants, spellings, others.flatMap(spellingsOf)),
        categories: distinctTexts(all.flatMap(({ categories }) => categories)),
        exceptions: distinctTexts(all.flatMap(({ exceptions }) => exceptions)),
        droppedForms: distinctTexts(all.flatMap(({ droppedForms }) => droppedForms)).filter(
          (form) => !spellings.some((spelling) => sameText(spelling, form)),
        ),
        note: distinctTexts(all.map(({ note }) => note).filter(Boolean)).join('\n'),
        ...glossaryOf(all),
        weight: all.find(({ weight }) => weight !== null)?.weight ?? null,
        contextual: all.some(({ contextual }) => contextual),
      };
    })(state);
    const takesSeed = others.some(({ status }) => status === 'seed');
    return { label, decisions: decisions.map((decision) => (takesSeed ? { ...decision, status: 'seed' } : decision)) };
  };

/** As `addVariants`, for spellings that were typed and not selected. Only one left for later is taken in. */
export const addNewVariants =
  (term: string, typed: readonly string[]): Step =>
  (state) => {
    for (const each of typed) {
      const isOpen = state.entries.get(knownSpelling(state, each) ?? each)?.status === 'later';
      if (!isOpen) refuseIfTaken(state, each, state.entries.get(term));
    }
    return addVariants(term, typed)(state);
  };

/** Brings back deleted entries after other edits, which keep the spellings and categories as they have left them. */
export const bringBack =
  (deleted: readonly Entry[]): Step =>
  (state) => {
    const isFree = (spelling: string) => knownSpelling(state, spelling) === undefined;
    const decisions = deleted
      .filter(({ term }) => isFree(term))
      .map((entry) => ({
        ...entry,
        variants: entry.variants.filter(isFree),
        categories: entry.categories.filter((name) => state.categories.has(name)),
      }));
    if (decisions.length === 0) {
      throw new UserError(
        `Nothing was brought back: the lexicon has ${naming(deleted.map(({ term }) => term))} again.`,
      );
    }
    return { label: `Brought back ${naming(decisions.map(({ term }) => term))}`, decisions };
  };

/** Each becomes a variant of the term that it disguises, or a term itself if the lexicon spells that one otherwise. */
export const acceptDisguises =
  (disguises: readonly { term: string; spellingOf?: string }[]): Step =>
  (state) => ({
    label: `Accepted ${naming(disguises.map(({ term }) => term))}`,
    decisions: groups(disguises, ({ spellingOf = '' }) =>
      entryFor(state, knownSpelling(state, spellingOf) ?? ''),
    ).flatMap(([owner, own]): Decision[] => {
      const terms = own.map(({ term }) => term);
      if (!owner || !isInLexicon(owner.status))
        return terms.map((term) => ({ term, status: 'accepted', ...AS_SUGGESTED }));
      return [{ term: owner.term, status: owner.status, variants: distinctTexts(owner.variants, terms) }];
    }),
  });

/** The variant becomes an entry with the details of the term that it leaves. */
export const splitVariant =
  (variant: string): Step =>
  (state) => {
    const owner = entryFor(state, variant);
    if (!owner || owner.term === variant) return { decisions: [] };
    const status: Status = owner.status === 'seed' ? 'accepted' : owner.status;
    return {
      label: `Split “${variant}” from “${owner.term}”`,
      decisions: [{ ...owner, term: variant, status, variants: [] }],
    };
  };

/** Makes the category if it is new, even for no terms. */
export const addToCategory =
  (terms: readonly string[], typed: string): Step =>
  (state) => {
    const [name, categories] = categoryNamed(state, typed);
    const label = terms.length > 0 ? `Put ${naming(terms)} in ${name}` : `Made the category ${name}`;
    return {
      ...amend(terms, label, (entry) => ({ categories: distinctTexts(entry.categories, [name]) }))(state),
      categories,
    };
  };

export const takeFromCategory = (terms: readonly string[], name: string) =>
  amend(terms, `Took ${naming(terms)} out of ${name}`, ({ categories }) => ({ categories: without(categories, name) }));

export const recolorCategory =
  (category: Category): Step =>
  () => ({ label: `Changed the colour of ${category.name}`, decisions: [], categories: [category] });

const membersOf = ({ entries }: Contents, name: string) =>
  [...entries.values()].filter(({ categories }) => categories.includes(name)).map(({ term }) => term);

/** Its terms stay in the lexicon. */
export const removeCategory =
  (name: string): Step =>
  (state) => ({
    ...takeFromCategory(membersOf(state, name), name)(state),
    label: `Deleted the category ${name}`,
    categories: [{ name, color: null }],
  });

/** Giving it the name of another category joins the two. */
export const renameCategory =
  ({ name, color }: Category, typed: string): Step =>
  (state) => {
    const next = sameText(name, tidy(typed)) ? tidy(typed) : categoryNamed(state, typed)[0];
    if (!next || next === name) return { decisions: [] };
    return {
      ...amend(membersOf(state, name), `Renamed the category ${name} to ${next}`, ({ categories }) => ({
        categories: distinctTexts(categories.map((other) => (other === name ? next : other))),
      }))(state),
      categories: [{ name, color: null }, state.categories.get(next) ?? { name: next, color }],
    };
  };
