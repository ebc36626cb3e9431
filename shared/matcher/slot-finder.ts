import { unescaped } from '../text/escapes';
import { fold } from '../text/fold';
import type { Language } from '../text/language';
import { Kind } from '../text/tokenize';
import type { Reading } from './reading';
import type { Slot } from './slots';

/** A slot that a token fits, and how far the token is from its spelling. */
export interface Fit {
  slot: number;
  distance: number;
}

/** Each further base of a form is one step more. */
const DISTANCE = { same: 0, spelled: 1, base: 2, key: 20 };

class Lists extends Map<string, number[]> {
  add(label: string, slot: number): void {
    if (!this.get(label)?.push(slot)) this.set(label, [slot]);
  }
}

const bare = (token: string) => unescaped(token).replace(/^#(?=.)/, '');
const isCapital = (letter: string) => letter !== letter.toLowerCase();

/** Whether a token has the capitals of a slot. Its ending must be in small letters, so HTTPS is no form of HTTP. */
export function keepsCapitals(slot: Pick<Slot, 'text' | 'starBefore' | 'starAfter'>, token: string): boolean {
  const wanted = bare(slot.text);
  const whole = bare(token);
  const text = whole.slice(slot.starBefore ? Math.max(0, whole.toLowerCase().indexOf(wanted.toLowerCase())) : 0);
  const length = slot.starAfter ? wanted.length : text.replace(/['’]S$/, '').length;
  for (let i = 0; i < length; i++) if (isCapital(text.charAt(i)) !== isCapital(wanted.charAt(i))) return false;
  return true;
}

/** Finds the slots that a token of one language fits, in a time that does not grow with their number. */
export class SlotFinder {
  readonly #bySpelling = new Lists();
  readonly #byBase = new Lists();
  readonly #byKey = new Lists();
  /** Slots with stars, by what lies between them, and the lengths of that for each place of the stars. */
  readonly #byCore = new Lists();
  readonly #lengths = { prefix: new Set<number>(), suffix: new Set<number>(), middle: new Set<number>() };

  constructor(
    private readonly slots: readonly Slot[],
    private readonly language: Language,
  ) {
    slots.forEach(({ text, kind, forms, starBefore, starAfter }, slot) => {
      const spelled = kind > Kind.hashtag ? fold(text) : language.spell(text);
      if (starBefore || starAfter) {
        this.#byCore.add(spelled, slot);
        this.#lengths[starBefore ? (starAfter ? 'middle' : 'suffix') : 'prefix'].add(spelled.length);
        return;
      }
      this.#bySpelling.add(spelled, slot);
      if (forms === 'written' || kind > Kind.hashtag) return;
      this.#byBase.add(language.asBase(text), slot);
      if (forms !== 'all') return;
      const key = language.key(text);
      this.#byKey.add(key, slot);
      this.#byBase.add(key, slot);
    });
  }

  get hasStars(): boolean {
    return this.#byCore.size > 0;
  }

  /** The spellings, bases and keys by which a token can fit one of some slots that have no stars. */
  labelsOf(isWanted: (slot: number) => boolean): string[] {
    return [this.#bySpelling, this.#byBase, this.#byKey].flatMap((lists) =>
      [...lists].filter(([, slots]) => slots.some(isWanted)).map(([label]) => label),
    );
  }

  /** The slots with stars that a spelling or a base fits. */
  starredIn(label: string): number[] {
    const found: number[] = [];
    const look = (start: number, length: number) => {
      if (start < 0 || start + length > label.length) return;
      for (const slot of this.#byCore.get(label.slice(start, start + length)) ?? []) {
        const { starBefore, starAfter } = this.slots[slot];
        if ((starBefore || start === 0) && (starAfter || start + length === label.length)) found.push(slot);
      }
    };
    for (const length of this.#lengths.prefix) look(0, length);
    for (const length of this.#lengths.suffix) look(label.length - length, length);
    for (const length of this.#lengths.middle) for (let start = 0; start < label.length; start++) look(start, length);
    return found;
  }

  fitsOf(reading: Reading): Fit[] {
    const { text, kind, spelled, bases } = reading;
    const fits: Fit[] = [];
    const offer = (slots: readonly number[] | undefined, distance: number) => {
      for (const slot of slots ?? []) {
        if (fits.some((fit) => fit.slot === slot) || !this.#admits(this.slots[slot], reading)) continue;
        fits.push({ slot, distance: this.slots[slot].text === text ? DISTANCE.same : distance });
      }
    };
    if (kind === Kind.link) return fits;
    offer(this.#bySpelling.get(spelled), DISTANCE.spelled);
    bases.forEach((base, i) => {
      offer(this.#byBase.get(base), DISTANCE.base + i);
    });
    if (this.#byKey.size > 0) offer(this.#byKey.get(reading.key()), DISTANCE.key);
    if (!this.hasStars || kind === Kind.punctuation) return fits;
    offer(this.starredIn(spelled), DISTANCE.spelled);
    for (const base of bases) {
      offer(
        this.starredIn(base).filter((slot) => this.slots[slot].forms !== 'written'),
        DISTANCE.base,
      );
    }
    return fits;
  }

  #admits(slot: Slot, { text, kind, spelled }: Reading): boolean {
    const isStarred = slot.starBefore || slot.starAfter;
    // A person's handle is not a word, whatever it ends in.
    if (isStarred && (kind === Kind.handle) !== (slot.kind === Kind.handle)) return false;
    if (slot.kind === Kind.hashtag && kind !== Kind.hashtag && !slot.text.startsWith('#')) return false;
    if (slot.capitals === 'any' || (slot.capitals === 'stopWord' && !this.language.isStopWord(slot.text))) return true;
    // An acronym takes endings, and never loses a letter to a stemmer.
    if (slot.capitals !== 'exact' && !isStarred && !spelled.startsWith(this.language.spell(slot.text))) return false;
    return keepsCapitals(slot, text);
  }
}
