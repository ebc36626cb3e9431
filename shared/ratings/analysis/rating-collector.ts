import { UserError } from '../../user-error';
import { ratingTable, type Rating, type RatingTable } from './rating-table';

const MAX_RATINGS = 5_000_000;

/** Numbers names, counting those that differ only in case or spacing as one. */
class Names {
  readonly shown: string[] = [];
  readonly #ids = new Map<string, number>();

  id(name: string): number {
    const known = this.#ids.get(name);
    if (known !== undefined) return known;
    const tidy = name.normalize().replace(/\s+/g, ' ');
    const id = this.#ids.get(tidy.toLowerCase()) ?? this.shown.push(tidy) - 1;
    this.#ids.set(name, id).set(tidy.toLowerCase(), id);
    return id;
  }
}

/** Gathers the ratings of several files into one table. A rating that comes again counts once. */
export class RatingCollector {
  /** How many came again. */
  repeats = 0;
  readonly #terms = new Names();
  readonly #annotators = new Names();
  readonly #ratings: Rating[] = [];
  /** By annotator, then by term. */
  readonly #given: Map<number, number>[] = [];

  /** `place` says where the rating stands, should it contradict an earlier one. Without a value, only the term is noted. */
  add(termName: string, annotatorName: string, value: number | undefined, place: () => string): void {
    const term = this.#terms.id(termName);
    if (value === undefined) return;
    const annotator = this.#annotators.id(annotatorName);
    const own = (this.#given[annotator] ??= new Map());
    const earlier = own.get(term);
    if (earlier === value) this.repeats++;
    else if (earlier !== undefined) {
      throw new UserError(
        `${place()}: ${annotatorName} rates "${termName}" ${value}, but ${earlier} earlier. Keep one of the two.`,
      );
    } else if (this.#ratings.push({ term, annotator, value }) > MAX_RATINGS) {
      throw new UserError(`${place()}: past the limit of ${MAX_RATINGS.toLocaleString('en')} ratings.`);
    }
    own.set(term, value);
  }

  table(): RatingTable {
    return ratingTable(this.#terms.shown, this.#annotators.shown, this.#ratings);
  }
}
