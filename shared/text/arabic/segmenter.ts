import { maxIndex } from 'd3-array';
import type { Host } from '../../host';
import { readJson, RESOURCES } from '../../resources';
import { STEM_CLASSES, type Reading, type Segmenter, type StemClass } from '../segmentation';
import { plainSpelling, readingsOf } from './clitics';

/** Stems, and for each of them how common it is in each of `STEM_CLASSES`, end to end. */
export interface StoredStems {
  stems: string[];
  weights: number[];
}

/** The weight of a stem that is not listed, which falls with each letter. Listed ones weigh 1 or more. */
const UNSEEN_WEIGHT = 30;
const PER_LETTER = 1 / 7;
const UNSEEN_CLASSES = { noun: 0.4, name: 0.5, verb: 0.1, particle: 1 };
const ARABIC_WORD = /^\p{sc=Arabic}{1,30}$/u;

export const unseenWeight = ({ stem, stemClass }: Pick<Reading, 'stem' | 'stemClass'>): number =>
  UNSEEN_WEIGHT * UNSEEN_CLASSES[stemClass] * PER_LETTER ** (stemClass === 'particle' ? 0 : Math.max(3, stem.length));

/** How common a stem is in a class; 0 if it is not listed. */
type Weights = (stem: string, stemClass: StemClass) => number;

export async function loadStems(host: Pick<Host, 'readResource'>): Promise<Weights> {
  const { stems, weights } = await readJson<StoredStems>(host, RESOURCES.arabicStems);
  const places = new Map<string, number>();
  stems.forEach((stem, i) => places.set(stem, i * STEM_CLASSES.length));
  return (stem, stemClass) => {
    const place = places.get(stem);
    return place === undefined ? 0 : weights[place + STEM_CLASSES.indexOf(stemClass)];
  };
}

export function segmenterOf(weightOf: Weights): Segmenter {
  const likelihood = ({ stem, stemClass, chance }: Reading) =>
    chance * (weightOf(stem, stemClass) + unseenWeight({ stem, stemClass }));

  return (token) => {
    const word = plainSpelling(token);
    const readings = ARABIC_WORD.test(word) ? readingsOf(word) : [];
    const likelihoods = readings.map(likelihood);
    const total = likelihoods.reduce((sum, each) => sum + each, 0);
    if (total === 0) return undefined;
    const share = (wanted: string) =>
      likelihoods.reduce((sum, each, i) => sum + (readings[i].stemClass === wanted ? each : 0), 0) / total;
    const { proclitics, pronoun, hasArticle, stem, stemClass, chance } = readings[maxIndex(likelihoods)];
    return { proclitics, pronoun, hasArticle, stem, stemClass, chance, verb: share('verb'), name: share('name') };
  };
}

/** A token as written, vowel marks and all, cut at its clitics. The article stays on its noun. */
export function splitClitics(token: string, { proclitics, pronoun }: Reading): string[] {
  const letters = token.match(/[\p{M}\u0640]*[^\p{M}\u0640][\p{M}\u0640]*/gu) ?? [];
  // Ligatures of presentation forms cannot be cut.
  if (letters.length !== plainSpelling(token).length) return [token];
  return [
    ...proclitics.map(({ length }) => letters.splice(0, length).join('')),
    letters.splice(0, letters.length - pronoun.length).join(''),
    letters.join(''),
  ].filter(Boolean);
}
