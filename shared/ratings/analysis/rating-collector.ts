import { UserError } from '../../user-error';
import { tableOfColumns, type RatingColumns, type RatingTable } from './rating-table';

const MAX_RATINGS = 5_000_000;

/** Numbers names, counting those that differ only in case or spacing as one. */
export class Names {
  readonly shown: string[] = [];
  readonly #ids = new Map<string, number>();
  #last?: { name: string; id: number };

  /** A table names the same term, or the same annotator, many times running. */
  id(name: string): number {
    if (this.#last?.name !== name) this.#last = { name, id: this.#ids.get(name) ?? this.#add(name) };
    return this.#last.id;
  }

  #add(name: string): number {
    const tidy = name.normalize().replace(/\s+/g, ' ');
    const key = tidy.toLowerCase();
    const id = this.#ids.get(key) ?? this.shown.push(tidy) - 1;
    this.#ids.set(key, id);
    if (name !== key) this.#ids.set(name, id);
    return id;
  }
}

/** One annotator's ratings. Most tables go term by term, and then they never need the index that finds a repeat. */
class Given {
  readonly #terms: number[] = [];
  readonly #values: number[] = [];
  #highestTerm = -1;
  #byTerm?: Map<number, number>;

  ratingOf(term: number): number | undefined {
    if (term > this.#highestTerm) return undefined;
    this.#byTerm ??= new Map(this.#terms.map((each, i) => [each, this.#values[i]]));
    return this.#byTerm.get(term);
  }

  add(term: number, value: number): void {
    this.#terms.push(term);
    this.#values.push(value);
    this.#byTerm?.set(term, value);
    this.#highestTerm = Math.max(this.#highestTerm, term);
  }
}

/** Gathers the ratings of several files into one table. A rating that comes again counts once. */
export class RatingCollector {
  /** How many came again. */
  repeats = 0;
  readonly #terms = new Names();
  readonly #annotators = new Names();
  readonly #columns: RatingColumns = { terms: [], annotators: [], values: [] };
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
      own.add(term, value);
      this.#columns.terms.push(term);
      this.#columns.annotators.push(annotator);
      if (this.#columns.values.push(value) > MAX_RATINGS) {
        throw new UserError(`${place()}: past the limit of ${MAX_RATINGS.toLocaleString('en')} ratings.`);
      }
    }
  }

  table(): RatingTable {
    return tableOfColumns(this.#terms.shown, this.#annotators.shown, this.#columns);
  }
}
