import { Interner } from '../arrays/interner';
import type { Language } from '../text/language';
import { hasStars, withoutStars } from '../text/stars';
import { isUnspaced, Kind, tokenize } from '../text/tokenize';
import { lettersOf } from './letters';
import type { MatchEntry } from './match-entry';
import { SlotFinder } from './slot-finder';
import { goesInside, slotsOf, type Slot } from './slots';

/** One way in which a term, a variant or an exception can be written. */
export interface Pattern {
  /** The entry's place in the lexicon. */
  entry: number;
  spelling: string;
  isException: boolean;
  /** Of two hits on the same text, the higher wins: a spelled-out term, and then the longer of two with stars. */
  rank: number;
  /** For a pattern of letters whose capitals count: the letters as they must be written. */
  cased?: string;
}

/** A trie of slots, or of folded letters. */
export class Branch<Step> {
  next?: Map<Step, Branch<Step>>;
  readonly patterns: Pattern[] = [];

  add(steps: readonly Step[], pattern: Pattern, from = 0): void {
    if (from === steps.length) {
      this.patterns.push(pattern);
      return;
    }
    this.next ??= new Map();
    const branch = this.next.get(steps[from]) ?? new Branch<Step>();
    this.next.set(steps[from], branch);
    branch.add(steps, pattern, from + 1);
  }
}

export interface Patterns {
  slots: Slot[];
  /** By the places of slots in `slots`. */
  words: Branch<number>;
  /** For what matches inside words. */
  letters: Branch<string>;
  finderFor: (language: Language) => SlotFinder;
}

/** Stands between the letters of two tokens that do not touch. */
export const SPACE = ' ';
/** A longer text is no term, and would only make the tries deep. */
export const LONGEST_SPELLING = 1000;

export function compilePatterns(entries: readonly MatchEntry[]): Patterns {
  const finders = new Map<Language, SlotFinder>();
  function finderFor(language: Language): SlotFinder {
    const finder = finders.get(language) ?? new SlotFinder(patterns.slots, language);
    finders.set(language, finder);
    return finder;
  }
  const patterns: Patterns = { slots: [], words: new Branch(), letters: new Branch(), finderFor };
  const ids = new Interner();
  function idOf(slot: Slot): number {
    const id = ids.id(Object.values(slot).join());
    patterns.slots[id] = slot;
    return id;
  }

  function add(entry: number, spelling: string, isException: boolean) {
    if (spelling.length > LONGEST_SPELLING) return;
    const own = entries[entry];
    const rules = isException ? { forms: own.forms, extent: own.extent, letterCase: 'any' as const } : own;
    const isStarred = hasStars(spelling);
    const pattern = { entry, spelling, isException, rank: isStarred ? spelling.length : LONGEST_SPELLING + 1 };
    const slots = slotsOf(spelling, rules);
    if (slots.length === 0 || slots.some(({ kind }) => kind === Kind.link)) return;

    if (goesInside(spelling, rules)) {
      const text = withoutStars(spelling);
      const isCased = slots.some(({ capitals }) => capitals === 'exact' || capitals === 'acronym');
      patterns.letters.add(stepsOf(text), { ...pattern, cased: isCased ? text : undefined });
      if (isUnspaced(spelling) && !isStarred) return;
    }
    patterns.words.add(slots.map(idOf), pattern);
    if (slots.length === 1 || isStarred || slots.some(({ kind }) => kind !== Kind.word && kind !== Kind.number)) return;
    // A hashtag in small letters does not show where its words part: #windfarm.
    const text = slots.map((slot) => slot.text).join('');
    const capitals = rules.letterCase === 'exact' ? 'exact' : 'any';
    patterns.words.add([idOf({ ...slots[0], text, kind: Kind.hashtag, capitals })], pattern);
  }

  entries.forEach(({ term, variants = [], exceptions = [] }, entry) => {
    for (const spelling of [term, ...variants]) add(entry, spelling, false);
    for (const phrase of exceptions) add(entry, phrase, true);
  });
  return patterns;
}

function stepsOf(spelling: string): string[] {
  const steps: string[] = [];
  let end = -1;
  tokenize(spelling, (token, start) => {
    if (end >= 0 && start > end) steps.push(SPACE);
    steps.push(...lettersOf(token).flatMap(({ folded }) => folded.split('')));
    end = start + token.length;
  });
  return steps;
}
