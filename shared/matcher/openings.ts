import { Interner } from '../arrays/interner';
import { row, RowsBuilder, transpose } from '../arrays/rows';
import { languageOfForm } from '../corpus/corpus';
import { derive, deriveCached, type TextContext } from '../corpus/derive';
import { inTurns } from '../job';
import { Kind } from '../text/tokenize';
import { lettersOf } from './letters';
import type { Patterns } from './patterns';
import { partsOf, readingOf } from './reading';

/** The forms of a corpus by all that they and the words of hashtags can be taken for: spellings, bases and keys. */
async function labelForms({ corpus, job }: TextContext) {
  const { texts, kinds } = corpus.forms;
  const labels = new Interner();
  const byForm = new RowsBuilder();
  await inTurns(job, 'Reading word forms', texts.length, (form) => {
    const language = languageOfForm(corpus, form);
    const parts = partsOf(texts[form], kinds[form]).map(({ text }) => readingOf(text, Kind.word, language));
    const own = new Set<string>();
    for (const { spelled, bases, key } of [readingOf(texts[form], kinds[form], language), ...parts])
      for (const label of [spelled, key(), ...bases]) own.add(label);
    for (const label of own) if (label) byForm.add(labels.id(label));
    byForm.endRow();
  });
  return { labels: labels.strings, forms: transpose(byForm.build(), labels.strings.length) };
}

const labelsOf = (context: TextContext) =>
  derive(context, ['label ids'], async (own) => {
    const { labels, forms } = await deriveCached(own, ['labelled forms'], labelForms);
    const ids = new Map<string, number>();
    labels.forEach((label, id) => ids.set(label, id));
    return { labels, forms, ids };
  });

/** The forms of a corpus by each of their folded letters. */
const formsByLetter = (context: TextContext) =>
  derive(context, ['forms by letter'], async ({ corpus: { forms }, job }) => {
    const lists = new Map<string, number[]>();
    await inTurns(job, 'Reading word forms', forms.texts.length, (form) => {
      for (const letter of new Set(lettersOf(forms.texts[form]).map(({ folded }) => folded[0])))
        if (!lists.get(letter)?.push(form)) lists.set(letter, [form]);
    });
    return lists;
  });

/** The forms in which a pattern may start, so that the rest of a corpus need not be read. */
export async function openingForms(
  context: TextContext,
  { words, letters, finderFor }: Patterns,
): Promise<Set<number>> {
  const found = new Set<number>();
  if (letters.next) {
    const lists = await formsByLetter(context);
    for (const letter of letters.next.keys()) for (const form of lists.get(letter) ?? []) found.add(form);
  }
  const { next: first } = words;
  if (!first) return found;

  const { labels, forms, ids } = await labelsOf(context);
  const opens = (slot: number) => first.has(slot);
  const add = (label: number | undefined) => {
    if (label !== undefined) for (const form of row(forms, label)) found.add(form);
  };
  for (const language of context.corpus.allRules) {
    const finder = finderFor(language);
    for (const label of finder.labelsOf(opens)) add(ids.get(label));
    if (!finder.hasStars) continue;
    await inTurns(context.job, 'Matching terms', labels.length, (label) => {
      if (finder.starredIn(labels[label]).some(opens)) add(label);
    });
  }
  return found;
}
