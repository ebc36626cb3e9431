/** A matcher that is too plain to be wrong, for texts of the words below between single spaces. */

/** Each word's forms, written out. */
const FORMS = {
  gust: ['gust', 'gusts', 'gusted', 'gusting'],
  blow: ['blow', 'blows', 'blew', 'blowing'],
  rotor: ['rotor', 'rotors'],
  mill: ['mill', 'mills'],
  sawmill: ['sawmill', 'sawmills'],
  gps: ['gps'],
};
export const WORDS = Object.values(FORMS).flat();
const baseOf = (word) => Object.keys(FORMS).find((base) => FORMS[base].includes(word));

/** How far a word of a text is from a word of a term; `undefined` if it does not fit. */
function distance(wanted, word, { forms, letterCase }) {
  const core = wanted.replaceAll('*', '');
  const small = word.toLowerCase();
  const isCased = letterCase === 'exact' || (letterCase === 'auto' && core === 'GPS');
  const keepsCase = /^[A-Z]/.test(core) === /^[A-Z]/.test(word) && /^.[A-Z]/.test(core) === /^.[A-Z]/.test(word);
  if (isCased && !keepsCase) return undefined;
  const pattern = new RegExp(`^${wanted.toLowerCase().replaceAll('*', '.*')}$`);
  if (pattern.test(small)) return core === word ? 0 : 1;
  return forms !== 'written' && pattern.test(baseOf(small)) ? 3 : undefined;
}

function distanceAt(words, at, spelling, rules) {
  const steps = spelling.split(' ').map((wanted, i) => words[at + i] && distance(wanted, words[at + i], rules));
  return steps.includes(undefined) ? undefined : steps.reduce((a, b) => a + b);
}

const lengthOf = (spelling) => spelling.split(' ').length;

/** The hits in a text, as `{ start, end, term }`. */
export function referenceHits(text, entries) {
  const words = text.split(' ');
  const hits = [];
  for (let at = 0; at < words.length; at++) {
    const fitting = entries.flatMap((entry, place) =>
      [entry.term, ...entry.variants].flatMap((spelling) => {
        const length = lengthOf(spelling);
        const far = distanceAt(words, at, spelling, entry);
        const form = words.slice(at, at + length).join(' ');
        const isExcepted = entry.exceptions.some((phrase) =>
          words.some(
            (_, from) =>
              from <= at &&
              from + lengthOf(phrase) >= at + length &&
              distanceAt(words, from, phrase, { ...entry, letterCase: 'any' }) !== undefined,
          ),
        );
        if (far === undefined || isExcepted || entry.droppedForms.includes(form.toLowerCase())) return [];
        return { length, rank: spelling.includes('*') ? spelling.length : 99, far, spelling, place, form };
      }),
    );
    const [best] = fitting.sort(
      (a, b) =>
        b.length - a.length ||
        b.rank - a.rank ||
        a.far - b.far ||
        Number(a.spelling > b.spelling) - Number(a.spelling < b.spelling) ||
        a.place - b.place,
    );
    if (!best) continue;
    const start = words.slice(0, at).join(' ').length + Math.sign(at);
    hits.push({ start, end: start + best.form.length, term: entries[best.place].term });
    at += best.length - 1;
  }
  return hits;
}
