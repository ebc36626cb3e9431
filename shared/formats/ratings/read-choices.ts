/** Tables of best-worst answers and of categories. */
import { Interner } from '../../arrays/interner';
import { placeOf, type InputFile } from '../../files/input-file';
import { unescapeFormula } from '../../files/write-csv';
import { Names } from '../../ratings/analysis/rating-collector';
import { NO_CATEGORY } from '../../ratings/categories/code-items';
import { ChoiceCollector, type ChoiceTable } from '../../ratings/choice-table';
import { TUPLE_SIZE } from '../../ratings/kinds';
import type { Question } from '../../ratings/sheet';
import { UserError } from '../../user-error';
import { tableFormatIn } from '../documents/format-in';
import { numberIn } from '../tables/cells';
import { columnNamed, nameKey, ratingNames } from '../tables/column-names';
import { cellAt, columnsOf, listAt, listColumns } from '../tables/fields';
import type { ReadOptions } from '../tables/read-options';
import type { Fields, TableRow, Warn } from '../tables/reader';

const ITEM = /^(?:item|term|word|option)\d+$/;
/** A cell under one of these is a list. Under the others, an annotator's several categories have a row each. */
const LISTS = ['categories', 'labels', 'codes'];
const MOST_CATEGORIES = 100;

async function* rowsOf(file: InputFile, options: ReadOptions): AsyncGenerator<TableRow[]> {
  const format = await tableFormatIn(file, options);
  if (format.shape === 'document') return;
  for await (const rows of (await format.load()).read(file, options)) if (rows.length > 0) yield rows;
}

function rolesIn(rows: TableRow[]) {
  const columns = columnsOf(rows);
  return {
    columns,
    items: columns.filter((column) => ITEM.test(nameKey(column))),
    best: columnNamed(['bestitem', 'best'], columns),
    worst: columnNamed(['worstitem', 'worst'], columns),
    term: columnNamed([...ratingNames.term, 'document', 'documentid', 'id', 'text'], columns),
    annotator: columnNamed(ratingNames.annotator, columns),
    category: columnNamed(['category', ...LISTS, 'label', 'code'], columns),
  };
}

/** The kind that a table's header shows, unless that is the scale. Numbers under "label" may be ratings. */
export async function kindOfTable(file: InputFile, options: ReadOptions): Promise<Question['kind'] | undefined> {
  for await (const rows of rowsOf(file, options)) {
    const { columns, best, worst, term, annotator, category } = rolesIn(rows);
    if (best && worst) return 'best-worst';
    if (!term || !annotator || !category) return undefined;
    const areNumbers = (column: string) => rows.some(({ fields }) => !Number.isNaN(numberIn(cellAt(fields, column))));
    const hasRatings = columns.some(
      (column) => ![term, annotator].includes(column) && nameKey(column) !== 'id' && areNumbers(column),
    );
    return hasRatings || columnNamed(ratingNames.rating, columns) ? undefined : 'categories';
  }
  return undefined;
}

const textAt = (fields: Fields, column: string | undefined) => unescapeFormula(cellAt(fields, column));

export const readChoices = (
  kind: Question['kind'],
  files: InputFile[],
  options: ReadOptions,
  warn: Warn,
): Promise<ChoiceTable> => (kind === 'best-worst' ? readBestWorst : readCategories)(files, options, warn);

/** A named annotator's answer that an earlier file had counts once. Within a file, a tuple may have been asked twice. */
async function readBestWorst(files: InputFile[], options: ReadOptions, warn: Warn): Promise<ChoiceTable> {
  const collector = new ChoiceCollector();
  const firstSeenIn = new Map<string, InputFile>();
  const unusable: string[] = [];
  let repeats = 0;
  for (const file of files) {
    let roles: ReturnType<typeof rolesIn> | undefined;
    for await (const rows of rowsOf(file, options)) {
      const { columns, items, best, worst, annotator } = (roles ??= rolesIn(rows));
      if (items.length !== TUPLE_SIZE || !best || !worst)
        throw new UserError(
          `${file.path}: needs the columns Item1 to Item4, BestItem and WorstItem. ${listColumns(columns)}`,
        );
      for (const { line, fields } of rows) {
        const terms = items.map((column) => textAt(fields, column));
        const picks = [best, worst].map((column) => textAt(fields, column));
        if (terms.includes('')) throw new UserError(`${placeOf(file, line)}: one of the four items is blank.`);
        const shown = terms.map((term) => collector.terms.id(term));
        if (picks.every((pick) => pick === '')) continue;
        const chosen = picks.map((pick) => (pick ? shown.indexOf(collector.terms.id(pick)) : -1));
        const stray = picks.find((pick, i) => pick && chosen[i] < 0);
        if (stray) throw new UserError(`${placeOf(file, line)}: "${stray.slice(0, 40)}" is not one of the four items.`);
        if (chosen.includes(-1) || chosen[0] === chosen[1] || new Set(shown).size < TUPLE_SIZE) {
          unusable.push(placeOf(file, line));
          continue;
        }
        const name = textAt(fields, annotator);
        const choice = { annotator: collector.annotators.id(name), shown, chosen };
        const key = name && JSON.stringify(choice);
        if (key && !firstSeenIn.has(key)) firstSeenIn.set(key, file);
        if (key && firstSeenIn.get(key) !== file) repeats++;
        else collector.choices.push(choice);
      }
    }
  }
  if (unusable.length > 0)
    warn(
      `Rows left out for an item that comes twice, or for lacking a best or a different worst: ${unusable.length}, first ${unusable[0]}.`,
    );
  if (repeats > 0) warn(`Answers that were given twice count once: ${repeats}.`);
  return collector.table({ kind: 'best-worst' });
}

/** An annotator's rows about an item make one answer. */
async function readCategories(files: InputFile[], options: ReadOptions): Promise<ChoiceTable> {
  const collector = new ChoiceCollector();
  const categories = new Names();
  const pairs = new Interner();
  const sources: InputFile[] = [];
  for (const file of files) {
    let roles: ReturnType<typeof rolesIn> | undefined;
    for await (const rows of rowsOf(file, options)) {
      const { columns, term, annotator, category } = (roles ??= rolesIn(rows));
      if (!term || !annotator || !category)
        throw new UserError(`${file.path}: needs the columns term, annotator and category. ${listColumns(columns)}`);
      for (const { line, fields } of rows) {
        const refusal = (cause: string) => new UserError(`${placeOf(file, line)}: ${cause}`);
        const [item, name] = [term, annotator].map((column) => textAt(fields, column));
        const labels = (
          LISTS.includes(nameKey(category)) ? listAt(fields, category) : [textAt(fields, category)]
        ).filter(Boolean);
        if (item) collector.terms.id(item);
        if (labels.length === 0) continue;
        if (!item || !name) throw refusal(`a category without ${item ? 'an annotator' : 'a term'}.`);
        const given = labels.filter((label) => label !== NO_CATEGORY).map((label) => categories.id(label));
        if (categories.shown.length > MOST_CATEGORIES)
          throw refusal(`past the limit of ${MOST_CATEGORIES} categories.`);

        const at = pairs.id(`${collector.terms.id(item)} ${collector.annotators.id(name)}`);
        if (at === sources.length) {
          sources.push(file);
          collector.add(name, [item], []);
        }
        const { chosen } = collector.choices[at];
        const added = new Set(given.filter((each) => !chosen.includes(each)));
        if (sources[at] !== file && (added.size > 0 || (given.length === 0 && chosen.length > 0)))
          throw refusal(`${name} gives "${item}" another category in ${sources[at].path}. Keep one of the two.`);
        chosen.push(...added);
      }
    }
  }
  const several = collector.choices.some(({ chosen }) => chosen.length > 1);
  return collector.table({ kind: 'categories', unit: 'term', categories: categories.shown, several });
}
