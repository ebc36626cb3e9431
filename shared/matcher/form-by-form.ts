/** Where no pattern goes past one token, a form has the same matches wherever it stands, so each is matched only once. */
import { group } from 'd3-array';
import type { TextIndex } from '../corpus/corpus-index';
import { merged, placesOfForms } from '../corpus/places';
import { Boundary } from '../text/boundaries';
import type { Matcher } from './matcher';
import { listed, unpacked, type Match, type Matches } from './matches';
import type { Patterns } from './patterns';

export const takesSingleTokens = ({ words, letters }: Patterns): boolean =>
  !letters.next && [...(words.next?.values() ?? [])].every(({ next }) => !next);

/** `openings` are all the forms that may match. */
export function matchFormByForm(index: TextIndex, matcher: Matcher, openings: ReadonlySet<number>): Matches {
  const forms = Uint32Array.from(openings);
  const boundaries = new Uint8Array(forms.length).fill(Boundary.paragraph);
  const alone = unpacked(matcher.all({ forms, starts: new Uint32Array(forms.length), boundaries }));
  const byForm = group(listed(alone), ({ first }) => forms[first]);

  // A hashtag may hold several matches, and its place then comes once for each.
  let places: Uint32Array = new Uint32Array();
  for (let left = [...byForm], depth = 1; left.length > 0; left = left.filter(([, own]) => own.length > depth), depth++)
    places = merged(placesOfForms(index, new Set(left.map(([form]) => form))), places);

  const { tokens } = index;
  function at(match: number): Match {
    const token = places[match];
    let earlier = 0;
    while (earlier < match && places[match - earlier - 1] === token) earlier++;
    const { start, end, entry } = (byForm.get(tokens.forms[token]) ?? [])[earlier];
    return { first: token, last: token, start: tokens.starts[token] + start, end: tokens.starts[token] + end, entry };
  }
  return { count: places.length, at, losses: alone.losses, places };
}
