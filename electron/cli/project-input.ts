import type { Lexicon } from '#shared/lexicon/editing/entry';
import type { RatingCollector } from '#shared/ratings/analysis/rating-collector';
import { ratingsOf } from '#shared/ratings/analysis/rating-table';
import { responsesOf } from '#shared/ratings/fold';
import { answeredStudiesIn, lexiconsIn } from '#shared/storage/project-contents';
import { sameText } from '#shared/text/typed-list';
import { UserError } from '#shared/user-error';
import { openProjectFile } from '../storage/project-file';

export async function rowsIn(path: string) {
  const project = await openProjectFile(path);
  project.close();
  return project.rows;
}

/** The item with this name or this number in the list, or without either the only one. */
export function pick<Item extends { name: string }>(
  items: Item[],
  wanted: string | undefined,
  { path, noun, flag }: { path: string; noun: string; flag: string },
): Item {
  if (items.length === 0) throw new UserError(`${path}: holds no ${noun}.`);
  const named = items.filter(({ name }) => wanted === undefined || sameText(name, wanted));
  const found = named.length > 0 ? named : items.filter((_, place) => String(place + 1) === wanted);
  if (found.length === 1) return found[0];
  const choices = items.map(({ name }, place) => `${place + 1} "${name}"`).join(', ');
  const cause = found.length === 0 ? `has no ${noun} "${wanted ?? ''}"; ` : '';
  throw new UserError(`${path}: ${cause}say which ${noun} with ${flag}, by name or number: ${choices}.`);
}

export async function readProjectLexicon(path: string, name: string | undefined): Promise<Lexicon> {
  return pick(lexiconsIn(await rowsIn(path)), name, { path, noun: 'lexicon', flag: '--lexicon-name' });
}

export const readProjectStudy = async (path: string, name: string | undefined) =>
  pick(answeredStudiesIn(await rowsIn(path)), name, { path, noun: 'rated study', flag: '--study' });

/** Adds a study's ratings as they were given, without practice and check items. */
export async function collectProjectRatings(path: string, name: string | undefined, collector: RatingCollector) {
  const { study, answers } = await readProjectStudy(path, name);
  const { table } = responsesOf(study, answers);
  const place = () => path;
  for (const term of table.terms) collector.add(term, '', undefined, place);
  for (const { term, annotator, value } of ratingsOf(table)) {
    collector.add(table.terms[term], table.annotators[annotator], value, place);
  }
}
