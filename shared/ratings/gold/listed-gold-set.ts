import type { GoldSet, GoldTerm } from './gold-set';
import { goldByDocument, type DocumentGold } from './keyphrase-views';

/** What an evaluation needs of a gold set. */
export interface ListedGoldSet {
  /** The study's id, or that of a frozen version. */
  id: string;
  name: string;
  /** Highest score first. A term that is not among the `rated` is unknown, not wrong. */
  gold: string[];
  rated: string[];
  /** Empty unless the study is of keyphrases. */
  documents: DocumentGold[];
}

export const titleOf = ({ name, version }: Pick<GoldSet, 'name' | 'version'>): string =>
  version ? `${name}, ${version.name}` : name;

export function listed(id: string, set: GoldSet): ListedGoldSet {
  const rated = set.terms.filter(({ ratings, adjudication }) => ratings > 0 || adjudication);
  const names = (terms: GoldTerm[]) => [...new Set(terms.map(({ term, keyphrase }) => keyphrase?.phrase ?? term))];
  return {
    id,
    name: titleOf(set),
    gold: names(rated.filter(({ gold }) => gold)),
    rated: names(rated),
    documents: goldByDocument(set),
  };
}
