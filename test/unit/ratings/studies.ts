import { writeRatingsFile, parseRatingsFile } from '#shared/formats/ratings/ratings-file';
import { seededRandom } from '#shared/random';
import { firstRound } from '#shared/ratings/assignment';
import { packetOf } from '#shared/ratings/packet-of';

export const itemsOf = (...terms) => terms.map((term) => ({ id: `id of ${term}`, term, examples: [] }));
export const numbered = (count) => itemsOf(...Array.from({ length: count }, (_, i) => `term ${i}`));

/** A study with its first round dealt. `names` has a letter for each annotator. */
export function studyOf({ names = 'ABC', seed = 1, ...fields }) {
  const study = {
    id: 'wind',
    name: 'Wind',
    instructions: 'Is it a part?',
    scale: { low: 'No', high: 'Yes' },
    language: 'en',
    returnTo: 'the curator',
    origin: 'A pasted list',
    overlap: { kind: 'all' },
    repeatShare: 0,
    items: numbered(12),
    practice: [],
    checks: [],
    documents: [],
    assignments: [],
    annotators: [...names].map((name) => ({ id: name, name })),
    ...fields,
  };
  return { ...study, assignments: firstRound(study, seededRandom(seed)) };
}

/** The file that an annotator would return. `rate` gives `undefined` for a place that they have not reached. */
export function returnedBy(study, assignment, rate, time = 1) {
  const packet = packetOf(study, assignment);
  const answers = packet.items
    .map(({ term }, place) => [place, { place, rating: rate(term, place), time }])
    .filter(([, { rating }]) => rating !== undefined);
  const text = writeRatingsFile(packet, new Map(answers));
  return { text, file: { ...parseRatingsFile(text, 'ratings.json'), fileName: 'ratings.json' } };
}
