import { MATCHING_FIELDS } from '../../matcher/matching';
import { sameText } from '../../text/typed-list';
import { differingFields, type EntryField } from './diff';
import { distinctTexts, type Step } from './edits';
import { glossaryOf, NO_DETAILS, type Category, type Entry, type Lexicon } from './entry';
import { isInLexicon, type Decision, type Status } from './events';
import { entryFor, termsWith, type LexiconState } from './fold';
import { knownSpelling } from './known-spelling';
import { omittedDetails, omittedTerms, spellingsIn, type Omission } from './omissions';
import { fileUnder } from './seeds';

interface Conflict {
  /** The spelling in dispute, as this lexicon has it. */
  term: string;
  mine: Entry;
  theirs: Entry;
  fields: EntryField[];
}

export interface MergePlan {
  name: string;
  /** Entries that only they have. */
  added: Entry[];
  /** Entries of mine, with the details that only they had. */
  completed: Entry[];
  conflicts: Conflict[];
  /** What only I have. It stays unless it is given up. */
  omissions: Omission[];
  /** How many of their entries neither add to mine nor lack anything. */
  agreed: number;
  categories: Category[];
}

const includesAll = (list: readonly string[], items: readonly string[]) => items.every((item) => list.includes(item));
/** Leaving a term for later is no opinion, and a seed is an accepted term. */
const disagree = (a: Status, b: Status) => a !== 'later' && b !== 'later' && isInLexicon(a) !== isInLexicon(b);

function disputedFields(mine: Entry, theirs: Entry): EntryField[] {
  const isDefinedByBoth = mine.definition !== '' && theirs.definition !== '';
  const isShownByBoth = mine.example !== '' && theirs.example !== '';
  const disputed: Partial<Record<EntryField, boolean>> = {
    status: disagree(mine.status, theirs.status),
    categories: !includesAll(mine.categories, theirs.categories) && !includesAll(theirs.categories, mine.categories),
    weight: mine.weight !== null && theirs.weight !== null,
    note: mine.note !== '' && theirs.note !== '',
    definition: isDefinedByBoth,
    definitionSource: isDefinedByBoth,
    example: isShownByBoth,
    exampleSource: isShownByBoth,
    ...Object.fromEntries(MATCHING_FIELDS.map((field) => [field, mine[field] !== 'auto' && theirs[field] !== 'auto'])),
  };
  return differingFields(mine, theirs).filter((field) => disputed[field]);
}

/** Mine, with all of theirs that is not in dispute. */
function complete(mine: Entry, theirs: Entry, disputed: EntryField[]): Entry {
  const { status, author, time } = mine.status === 'later' ? theirs : mine;
  return {
    term: mine.term,
    status,
    author,
    time,
    categories: disputed.includes('categories') ? mine.categories : distinctTexts(mine.categories, theirs.categories),
    weight: mine.weight ?? theirs.weight,
    contextual: mine.contextual || theirs.contextual,
    note: mine.note || theirs.note,
    ...glossaryOf([mine, theirs]),
    variants: distinctTexts(mine.variants, theirs.variants),
    exceptions: distinctTexts(mine.exceptions, theirs.exceptions),
    forms: mine.forms === 'auto' ? theirs.forms : mine.forms,
    letterCase: mine.letterCase === 'auto' ? theirs.letterCase : mine.letterCase,
    extent: mine.extent === 'auto' ? theirs.extent : mine.extent,
    droppedForms: distinctTexts(mine.droppedForms, theirs.droppedForms),
  };
}

/** What merging another lexicon into mine would do. Terms and categories are paired in any letter case. */
export function planMerge(state: LexiconState, other: Lexicon): MergePlan {
  const myName = (name: string) => [...state.categories.keys()].find((own) => sameText(own, name)) ?? name;
  const names = new Map(other.categories.map(({ name }) => [name, myName(name)]));
  const categories = other.categories.filter(({ name }) => !state.categories.has(myName(name)));
  // Their seeds would start my queue afresh.
  const hasSeeds = termsWith(state, 'seed').length > 0;
  const added = [] as Entry[];
  const conflicts = [] as Conflict[];
  const completed = new Map<string, Entry>();
  const theirSpellings = spellingsIn(other);
  const omissions: Omission[] = [];
  let agreed = 0;

  for (const given of other.entries) {
    const theirs: Entry = {
      ...given,
      status: given.status === 'seed' && hasSeeds ? 'accepted' : given.status,
      categories: distinctTexts(given.categories.map((name) => names.get(name) ?? name)),
      variants: given.variants.filter((variant) => knownSpelling(state, variant) === undefined),
    };
    const term = knownSpelling(state, given.term) ?? given.term;
    const own = entryFor(state, term);
    const disputes = conflicts.length;
    // My grouping of spellings stands, so only the status of a variant can be in dispute.
    for (const variant of given.variants.flatMap((each) => knownSpelling(state, each) ?? [])) {
      const mine = entryFor(state, variant);
      if (mine && mine !== own && disagree(mine.status, theirs.status)) {
        conflicts.push({ term: variant, mine, theirs: { ...theirs, ...NO_DETAILS }, fields: ['status'] });
      }
    }
    if (!own) {
      added.push(theirs);
      continue;
    }
    const mine = completed.get(own.term) ?? own;
    const fields = disputedFields(mine, theirs);
    if (fields.length > 0) conflicts.push({ term, mine, theirs, fields });
    const next = complete(mine, theirs, fields);
    const speaksForIt = term === own.term && theirs.status !== 'later';
    const omitted = speaksForIt ? omittedDetails(next, theirs, fields, theirSpellings) : [];
    omissions.push(...omitted);
    if (differingFields(mine, next).length > 0) completed.set(own.term, next);
    else if (conflicts.length === disputes && omitted.length === 0) agreed++;
  }
  return {
    name: other.name,
    added,
    completed: [...completed.values()],
    conflicts,
    agreed,
    categories,
    omissions: omissions.concat(omittedTerms(state, other, theirSpellings)),
  };
}

/** A file need not say who decided and when, and then the merge does. */
const credited = ({ author, time, ...entry }: Entry): Decision => ({
  ...entry,
  ...(author && { author }),
  ...(time && { time }),
});

function takeTheirs({ term, mine, theirs, fields }: Conflict): Decision {
  const isStatusDisputed = fields.includes('status');
  // A variant with a status of its own leaves its term.
  if (isStatusDisputed && term !== mine.term) return credited({ ...theirs, term, variants: [] });
  const { author, time } = credited(theirs);
  return {
    term: mine.term,
    status: mine.status === 'later' ? theirs.status : mine.status,
    ...Object.fromEntries(fields.map((field) => [field, theirs[field]])),
    ...(isStatusDisputed && { author, time }),
  };
}

/** The whole merge as one edit. Their side wins in the `conceded` conflicts, and what is `givenUp` is removed. */
export const merge =
  (
    { name, added, completed, categories }: MergePlan,
    conceded: readonly Conflict[],
    givenUp: readonly Omission[] = [],
  ): Step =>
  () => {
    const removals = givenUp.map(({ term, mine, theirs, fields }): Decision =>
      theirs
        ? { term, status: mine.status, ...Object.fromEntries(fields.map((field) => [field, theirs[field]])) }
        : { term, status: null },
    );
    return {
      label: `Merged the lexicon ${name}`,
      decisions: [...added.map(credited), ...completed.map(credited), ...removals, ...conceded.map(takeTheirs)],
      categories,
    };
  };

/**
 * Another lexicon joins as a category of its name, with its seeds. What either side rejected was rejected for its own
 * category alone, so nothing is in conflict: their rejections stay behind, and their terms overrule mine.
 */
export const mergeAsCategory =
  ({ name, entries }: Lexicon): Step =>
  (state) => {
    const decisions = entries
      .filter(({ status }) => isInLexicon(status))
      .map((theirs): Decision => {
        const mine = entryFor(state, knownSpelling(state, theirs.term) ?? theirs.term);
        const variants = theirs.variants.filter((variant) => knownSpelling(state, variant) === undefined);
        if (!mine) return { ...credited(theirs), variants, categories: [name] };
        const status = mine.status === 'seed' ? 'seed' : theirs.status;
        return { term: mine.term, status, variants: distinctTexts(mine.variants, variants), categories: [name] };
      });
    return { ...fileUnder(decisions)(state), label: `Added the lexicon ${name} as a category` };
  };
