import { tidy } from '../text/typed-list';
import { UserError } from '../user-error';
import { itemName, type Study, type StudyItem } from './study';

function refuseTwins(names: string[], noun: string): void {
  const seen = new Set<string>();
  const twin = names.find((name) => seen.size === seen.add(name.toLowerCase()).size);
  if (twin !== undefined) throw new UserError(`Two ${noun}s would be called “${twin}”.`);
}

/** The study with some terms and annotators spelled anew, by id. Ratings stay, and packets already sent still merge. */
export function corrected<Whole extends Study>(study: Whole, spellings: ReadonlyMap<string, string>): Whole {
  function spelled(id: string, before: string): string {
    const after = spellings.has(id) ? tidy(spellings.get(id) ?? '') : before;
    if (!after) throw new UserError(`“${before}” cannot be left blank.`);
    return after;
  }
  function respelled<Item extends StudyItem>(item: Item): Item {
    const term = spelled(item.id, item.term);
    return term === item.term ? item : { ...item, term, formerTerms: [...(item.formerTerms ?? []), item.term] };
  }
  const annotators = study.annotators.map(({ id, name }) => ({ id, name: spelled(id, name) }));
  const lists = {
    items: study.items.map(respelled),
    practice: study.practice.map(respelled),
    checks: study.checks.map(respelled),
  };
  refuseTwins(
    annotators.map(({ name }) => name),
    'annotator',
  );
  refuseTwins(Object.values(lists).flat().map(itemName), 'term');
  return { ...study, ...lists, annotators };
}
