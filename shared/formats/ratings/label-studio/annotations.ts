import { z } from 'zod';
import { placeOf, type InputFile } from '../../../files/input-file';
import { UserError } from '../../../user-error';
import { columnNamed, nameKey, ratingNames } from '../../tables/column-names';
import { cellAt } from '../../tables/fields';
import { isFields, type Fields, type TableRow } from '../../tables/reader';

const id = z.union([z.number(), z.string()]);
const task = z.object({
  data: z.record(z.string(), z.unknown()),
  annotations: z.array(
    z.object({
      completed_by: z.union([id, z.object({ id: id.optional(), email: z.string().optional() })]),
      was_cancelled: z.boolean().optional(),
      result: z.array(
        z.object({
          from_name: z.string().optional(),
          value: z
            .object({ number: id.nullish(), rating: id.nullish(), choices: z.array(z.string()).optional() })
            .optional(),
        }),
      ),
    }),
  ),
});
type Annotation = z.infer<typeof task>['annotations'][number];

export const isTask = ({ data, annotations }: Fields): boolean => isFields(data) && Array.isArray(annotations);

function annotatorOf({ completed_by: user }: Annotation): string {
  const name = typeof user === 'object' ? (user.email ?? user.id ?? '') : user;
  return typeof name === 'number' ? `Annotator ${name}` : name;
}

/** Label Studio also exports the tasks that someone skipped, as cancelled. */
function ratingOf({ result, was_cancelled: skipped }: Annotation, place: () => string): string {
  if (skipped) return '';
  const named = result.filter(({ from_name: name = '' }) => ratingNames.rating.includes(nameKey(name)));
  const answers = (named.length > 0 ? named : result).flatMap(
    ({ value }) => value?.number ?? value?.rating ?? value?.choices ?? [],
  );
  if (answers.length > 1)
    throw new UserError(`${place()}: an annotation has several answers. Name the control with the rating "rating".`);
  return answers.join('');
}

/** Whether a task was rated with stars, whose number the export does not state. */
export const hasStars = (fields: Fields): boolean =>
  isTask(fields) &&
  Boolean(task.safeParse(fields).data?.annotations.some(({ result }) => result.some(({ value }) => value?.rating)));

/** One task of Label Studio's JSON export, as a row for each of its ratings. */
export function rowsOfTask({ line, fields }: TableRow, file: InputFile): TableRow[] {
  const place = () => placeOf(file, line);
  const { data: found, error } = task.safeParse(fields);
  if (error) throw new UserError(`${place()}: a damaged Label Studio task (at ${error.issues[0].path.join('.')}).`);
  const { data, annotations } = found;
  const column = columnNamed([...ratingNames.term, 'text'], Object.keys(data));
  if (!column) throw new UserError(`${place()}: the task's data has no "term".`);
  return annotations.map((each) => ({
    line,
    fields: { term: cellAt(data, column), annotator: annotatorOf(each), rating: ratingOf(each, place) },
  }));
}
