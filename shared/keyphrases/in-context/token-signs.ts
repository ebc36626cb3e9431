import { Boundary } from '../../text/boundaries';
import { Tag } from '../../text/tags';
import type { Collection } from '../ranker/collection';
import type { DocumentProfile } from '../ranker/document-profile';

const TAGS = Object.values(Tag);
export const TOKEN_SIGNS = TAGS.length + 9;

/** What one sentence cannot tell the model of a token, each from 0 to about 10. Models refer to these by place. */
export function tokenSigns(
  { corpus: { tokens }, rarities }: Collection,
  profile: DocumentProfile,
  token: number,
): number[] {
  const word = profile.words.get(tokens.words[token]);
  return [
    ...TAGS.map((tag) => Number(tokens.tags[token] === tag)),
    Number(tokens.boundaries[token] === Boundary.hyphen),
    Number(tokens.boundaries[token] >= Boundary.sentence),
    Number(token < profile.titleEnd),
    Number(word !== undefined),
    Number(word?.inTitle ?? false),
    Math.log(word?.count ?? 1),
    word ? rarities[tokens.words[token]] / 2 : 0,
    5 * (word?.centrality ?? 0),
    5 * (word?.titleCloseness ?? 0),
  ];
}
