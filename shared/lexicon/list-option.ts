import { z } from 'zod';
import { splitTypedList } from '../text/typed-list';

/** An option that is a list, which can also be typed as text between commas. */
export function listOption<Item extends z.ZodType>(item: Item) {
  return z.preprocess((value) => (typeof value === 'string' ? splitTypedList(value) : value), z.array(item));
}
