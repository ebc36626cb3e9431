import type { Annotator, Study, StudyItem } from './study';

/** FNV-1a, with the high bits folded down at each step so that ids that differ at the end still land far apart. */
function hash(text: string): number {
  let state = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) {
    state = Math.imul(state ^ text.charCodeAt(i), 0x01000193);
    state ^= state >>> 15;
  }
  return Math.imul(state, 0x85ebca6b) >>> 0;
}

/** An annotator's own shuffle of the items. It is seeded by their ids, so it is the same in every sitting. */
export function itemsFor({ items }: Study, annotator: Annotator): StudyItem[] {
  return items
    .map((item) => ({ item, place: hash(`${annotator.id}/${item.id}`) }))
    .sort((a, b) => a.place - b.place)
    .map(({ item }) => item);
}
