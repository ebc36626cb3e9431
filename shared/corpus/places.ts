import { concatenate } from '../arrays/concatenate';
import { row, rowLength, RowsBuilder } from '../arrays/rows';
import type { TextIndex } from './corpus-index';

/** The tokens of a word, ascending. */
export function placesOfWord({ forms, tokens, words }: TextIndex, word: number): Uint32Array {
  if (rowLength(words.postings, word) > 0) return row(words.postings, word);
  const places = new RowsBuilder();
  for (let token = 0; token < tokens.forms.length; token++)
    if (forms.words[tokens.forms[token]] === word) places.add(token);
  return places.build().values;
}

/** The tokens of some forms, ascending. */
export function placesOfForms(index: TextIndex, wanted: ReadonlySet<number>): Uint32Array {
  const { forms, words, tokens } = index;
  const counts = new Map<number, number>();
  for (const form of wanted) counts.set(forms.words[form], (counts.get(forms.words[form]) ?? 0) + forms.counts[form]);
  const lists = Array.from(counts, ([word, count]) => {
    const all = placesOfWord(index, word);
    return count === words.counts[word] ? all : placesAmong(all, tokens.forms, wanted);
  }).sort((a, b) => b.length - a.length);
  // One word usually has nearly all of them, and its list need not be sorted again.
  return merged(lists.at(0) ?? new Uint32Array(), concatenate<Uint32Array>(Uint32Array, lists.slice(1)).sort());
}

function placesAmong(places: Uint32Array, forms: Uint32Array, wanted: ReadonlySet<number>): Uint32Array {
  // In a loop of its own, the processor fetches many of these scattered values at once.
  const own = new Uint32Array(places.length);
  for (let i = 0; i < own.length; i++) own[i] = forms[places[i]];
  let count = 0;
  for (let i = 0; i < own.length; i++) if (wanted.has(own[i])) own[count++] = places[i];
  return own.subarray(0, count);
}

export function merged(a: Uint32Array, b: Uint32Array): Uint32Array {
  if (b.length === 0) return a;
  const all = new Uint32Array(a.length + b.length);
  for (let at = 0, i = 0, j = 0; at < all.length; at++)
    all[at] = j === b.length || (i < a.length && a[i] < b[j]) ? a[i++] : b[j++];
  return all;
}
