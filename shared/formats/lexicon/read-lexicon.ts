import { extensionOf, withoutExtension, type InputFile } from '../../files/input-file';
import { wholeText } from '../../files/text-chunks';
import { distinctTexts } from '../../lexicon/editing/edits';
import { MAX_TERMS, newCategories, type Entry, type Lexicon } from '../../lexicon/editing/entry';
import { matchingOfList, type Matching } from '../../matcher/matching';
import { tidy } from '../../text/typed-list';
import { UserError } from '../../user-error';
import { tooManyTerms, type FoundLexicon } from './format';
import { lexiconExtensions, lexiconFormats } from './formats';
import { termCells } from './term-cells';

/** A lexicon from a file of any of the formats, which its name tells. */
export async function readLexicon(file: InputFile): Promise<Lexicon> {
  const { path, name } = file;
  const format = lexiconFormats.find(({ extensions }) => extensions.includes(extensionOf(name)));
  if (!format?.read)
    throw new UserError(
      `${path}: not a kind of lexicon that Lexloom reads. It reads .${lexiconExtensions.join(', .')}.`,
    );
  const found = await format.read({ path, text: () => wholeText(file, {}), cells: () => termCells(file) });
  if (found.entries.length > MAX_TERMS) throw tooManyTerms(path);

  const entries = gather(path, found.entries, found.matching ?? matchingOfList(found.entries.map(({ term }) => term)));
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
function gather(path: string, found: FoundLexicon['entries'], unsaid: Matching): Entry[] {
  const entries = new Map<string, Entry>();
  for (const given of found) {
    const term = tidy(given.term);
    const earlier = entries.get(term);
    const { status = 'accepted', weight = null } = given;
    if (earlier && (earlier.status !== status || (earlier.weight ?? weight) !== (weight ?? earlier.weight))) {
      throw new UserError(
        `${path}: "${term}" is listed twice, with different ${earlier.status === status ? 'weights' : 'statuses'}.`,
      );
    }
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
  return [...entries.values()];
}
