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

/** One annotator's ratings. Most tables go term by term, and then they never need the index that finds a repeat. */
class Given {
  readonly #ratings: Rating[] = [];
  #highestTerm = -1;
  #byTerm?: Map<number, number>;

  ratingOf(term: number): number | undefined {
    if (term > this.#highestTerm) return undefined;
    this.#byTerm ??= new Map(this.#ratings.map((rating) => [rating.term, rating.value]));
    return this.#byTerm.get(term);
  }

  add(rating: Rating): void {
    this.#ratings.push(rating);
    this.#byTerm?.set(rating.term, rating.value);
    this.#highestTerm = Math.max(this.#highestTerm, rating.term);
  }
}

/** Gathers the ratings of several files into one table. A rating that comes again counts once. */
export class RatingCollector {
  /** How many came again. */
  repeats = 0;
  readonly #terms = new Names();
  readonly #annotators = new Names();
  readonly #ratings: Rating[] = [];
  /** By annotator. */
  readonly #given: Given[] = [];

  /** `place` says where the rating stands, should it contradict an earlier one. Without a value, only the term is noted. */
  add(termName: string, annotatorName: string, value: number | undefined, place: () => string): void {
    const term = this.#terms.id(termName);
    if (value === undefined) return;
    const annotator = this.#annotators.id(annotatorName);
    const own = (this.#given[annotator] ??= new Given());
    const earlier = own.ratingOf(term);
    if (earlier === value) this.repeats++;
    else if (earlier !== undefined) {
      throw new UserError(
        `${place()}: ${annotatorName} rates "${termName}" ${value}, but ${earlier} earlier. Keep one of the two.`,
      );
    } else {
      const rating = { term, annotator, value };
      own.add(rating);
      if (this.#ratings.push(rating) > MAX_RATINGS) {
        throw new UserError(`${place()}: past the limit of ${MAX_RATINGS.toLocaleString('en')} ratings.`);
      }
    }
  }

  table(): RatingTable {
    return ratingTable(this.#terms.shown, this.#annotators.shown, this.#ratings);
  }
}
