/** Why a term might belong with the seeds. It rests on the corpus and the lexicon, so it serves under any method. */
export interface Explanation {
  /** The nearest seeds and accepted terms, by general vectors and by vectors learned from the corpus. */
  nearInMeaning: NearTerm[];
  nearInUse: NearTerm[];
  /** How many sentences or posts hold the term, and how many of those hold each seed too. */
  passages: number;
  shared: { seed: string; passages: number }[];
  /** Those are counted in the sample of a large corpus. */
  isSample?: boolean;
  /** For each content word of the term. Empty if there is nothing to compare with. */
  keyness: Keyness[];
  comparedWith: 'contrast' | 'language';
}

export interface NearTerm {
  term: string;
  cosine: number;
}

export interface Keyness {
  word: string;
  /** Its rate in the corpus over its rate in the contrast, or `null` if the contrast lacks it. */
  ratio: number | null;
}

/** Rates that differ by less than this factor are about the same. */
const NOTABLE_RATIO = 1.5;
const NAMED_SEEDS = 4;

// The isolates keep the order of a sentence that names right-to-left terms.
const quoted = (term: string) => (/[\p{sc=Arabic}\p{sc=Hebrew}]/u.test(term) ? `“\u2068${term}\u2069”` : `“${term}”`);
const listed = (items: string[]) => new Intl.ListFormat('en-GB').format(items);
const rounded = (ratio: number) => ratio.toLocaleString('en', { maximumSignificantDigits: 2 });

/** An explanation in plain sentences. */
export function reasonsOf(explanation: Explanation): string[] {
  const [meaning, use] = [explanation.nearInMeaning, explanation.nearInUse].map((neighbours) =>
    listed(neighbours.map(({ term }) => quoted(term))),
  );
  const nearness = [meaning && `Close in meaning to ${meaning}.`, use && `Used like ${use}.`].filter(Boolean);
  return [
    nearness.join(' ') || (explanation.shared.length > 0 ? 'Not close to any seed or accepted term.' : ''),
    describeCompany(explanation),
    describeKeyness(explanation),
  ].filter(Boolean);
}

function describeCompany({ passages, shared, isSample }: Explanation): string {
  if (shared.length === 0) return '';
  const seeds = shared
    .filter((seed) => seed.passages > 0)
    .slice(0, NAMED_SEEDS)
    .map(({ seed, passages }) => `${passages.toLocaleString('en')} with ${quoted(seed)}`);
  const where = isSample ? ' of the sample' : '';
  if (seeds.length === 0) return `Never in the same passage${where} as a seed.`;
  return `In ${passages.toLocaleString('en')} passage${passages === 1 ? '' : 's'}${where}: ${listed(seeds)}.`;
}

function describeKeyness({ keyness, comparedWith }: Explanation): string {
  const other = comparedWith === 'contrast' ? 'the contrast' : 'everyday language';
  const compare = ({ ratio }: Keyness, place: string) => {
    if (ratio === null) return `${comparedWith === 'contrast' ? 'never found' : 'very rare'} ${place}`;
    if (ratio >= NOTABLE_RATIO) return `${rounded(ratio)} times as common here as ${place}`;
    if (ratio <= 1 / NOTABLE_RATIO) return `rarer here than ${place}`;
    return `about as common here as ${place}`;
  };
  if (keyness.length === 0) return '';
  if (keyness.length === 1)
    return `${compare(keyness[0], `in ${other}`).replace(/^./, (first) => first.toUpperCase())}.`;
  const most = keyness.reduce((best, next) => ((next.ratio ?? Infinity) > (best.ratio ?? Infinity) ? next : best));
  return `Its most telling word, ${quoted(most.word)}, is ${compare(most, `in ${other}`)}.`;
}

/** The newest accepted terms that are compared with, which keeps the answer quick for any size of lexicon. */
export const MAX_ACCEPTED = 2000;
