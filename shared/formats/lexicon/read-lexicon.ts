import { extensionOf, withoutExtension, type InputFile } from '../../files/input-file';
import { wholeText } from '../../files/text-chunks';
import { distinctTexts } from '../../lexicon/editing/edits';
import { glossaryOf, MAX_TERMS, newCategories, type Entry, type Lexicon } from '../../lexicon/editing/entry';
import { matchingOfList, type Matching } from '../../matcher/matching';
import { tidy } from '../../text/typed-list';
import { UserError } from '../../user-error';
import { refuseDoubts, type Layout, type OnLayout } from '../layout/layout';
import type { LayoutOptions } from '../layout/layout-options';
import { quotedList } from '../tables/fields';
import type { Warn } from '../tables/reader';
import { tooManyTerms, type FoundLexicon } from './format';
import { lexiconExtensions, lexiconFormats } from './formats';
import { termCells } from './term-cells';

/** A lexicon from a file of any of the formats, which its name tells. */
export async function readLexicon(
  file: InputFile,
  options: LayoutOptions = {},
  onLayout: OnLayout = refuseDoubts,
): Promise<Lexicon> {
  const { path, name } = file;
  const format = lexiconFormats.find(({ extensions }) => extensions.includes(extensionOf(name)));
  if (!format?.read)
    throw new UserError(
      `${path}: not a kind of lexicon that Lexloom reads. It reads .${lexiconExtensions.join(', .')}.`,
    );
  const notes: string[] = [];
  const note = (text: string) => notes.push(text);
  let table: Layout | undefined;
  const found = await format.read({
    path,
    options,
    note,
    text: () => wholeText(file, options),
    cells: () => termCells(file, options, note),
    show(layout) {
      onLayout((table = layout), file);
    },
  });
  if (found.entries.length > MAX_TERMS) throw tooManyTerms(path);

  const entries = gather(
    path,
    note,
    found.entries,
    found.matching ?? matchingOfList(found.entries.map(({ term }) => term)),
  );
  if (table) table.notes.push(...notes);
  else onLayout({ columns: [], rows: [], doubts: [], notes }, file);
  if (entries.length === 0) throw new UserError(`${path}: holds no terms.`);
  const categories = new Map(
    found.categories?.map(({ name, color }) => [tidy(name), { name: tidy(name), color: color.toLowerCase() }]),
  );
  categories.delete('');
  const uncoloured = newCategories(
    categories,
    entries.flatMap((entry) => entry.categories),
  );
  return { name: found.name ?? withoutExtension(name), categories: [...categories.values(), ...uncoloured], entries };
}

/** A term that comes again, as in a table with a row for each of its categories, is one entry. */
function gather(path: string, note: Warn, found: FoundLexicon['entries'], unsaid: Matching): Entry[] {
  const entries = new Map<string, Entry>();
  const reweighted = new Set<string>();
  const repeated = new Set<string>();
  for (const given of found) {
    const term = tidy(given.term);
    const earlier = entries.get(term);
    const { status = 'accepted', weight = null } = given;
    if (earlier && earlier.status !== status)
      throw new UserError(`${path}: "${term}" is listed twice, with different statuses.`);
    if (earlier && (earlier.weight ?? weight) !== (weight ?? earlier.weight)) reweighted.add(term);
    else if (earlier && !given.categories?.length && !given.variants?.length) repeated.add(term);
    const listOf = (field: 'categories' | 'variants' | 'exceptions' | 'droppedForms') =>
      distinctTexts(earlier?.[field] ?? [], given[field]?.map(tidy) ?? []).filter(Boolean);
    if (!term) continue;
    entries.set(term, {
      term,
      status,
      categories: listOf('categories'),
      weight: weight ?? earlier?.weight ?? null,
      contextual: Boolean(given.contextual) || Boolean(earlier?.contextual),
      note: distinctTexts([earlier?.note ?? '', given.note?.trim() ?? ''])
        .filter(Boolean)
        .join('\n'),
      ...glossaryOf([earlier ?? {}, given]),
      variants: listOf('variants'),
      exceptions: listOf('exceptions'),
      forms: given.forms ?? (earlier ?? unsaid).forms,
      letterCase: given.letterCase ?? (earlier ?? unsaid).letterCase,
      extent: given.extent ?? (earlier ?? unsaid).extent,
      droppedForms: listOf('droppedForms'),
      author: given.author ?? '',
      time: given.time ?? 0,
    });
  }
  if (reweighted.size > 0)
    note(`Listed with several weights, of which the last counts: ${quotedList([...reweighted])}.`);
  if (repeated.size > 0) note(`Listed again, and counted once: ${quotedList([...repeated])}.`);
  return [...entries.values()];
}
