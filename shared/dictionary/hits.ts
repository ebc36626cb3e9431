import { languageOfForm, type Corpus } from '../corpus/corpus';
import type { Context } from '../corpus/derive';
import { inTurns } from '../job';
import { matchCorpus, type Matches } from '../matcher/match-corpus';
import type { MatchEntry } from '../matcher/match-entry';
import { Boundary } from '../text/boundaries';
import { fold } from '../text/fold';
import { negationOf } from '../text/negation';
import { Kind } from '../text/tokenize';

/** A dictionary's matches in a corpus, as its scores count them. */
export interface Hits {
  matches: Matches;
  /** The matches of document `d` are those from `offsets[d]` up to `offsets[d + 1]`. */
  offsets: Uint32Array;
  /** By match. */
  isNegated: Uint8Array;
}

/** A negator reaches this many words ahead: "not at all happy". */
const REACH = 3;
const Role = { unread: 0, plain: 1, negator: 2, affirming: 4, ending: 8 } as const;

const known = new WeakMap<Matches, Hits>();

export async function findHits(context: Context, entries: readonly MatchEntry[]): Promise<Hits> {
  const matches = await matchCorpus(context, entries);
  const hits = known.get(matches) ?? (await placeHits(context, matches));
  known.set(matches, hits);
  return hits;
}

async function placeHits({ corpus, job }: Context, matches: Matches): Promise<Hits> {
  const { starts } = corpus.documents;
  const offsets = new Uint32Array(starts.length);
  const isNegated = new Uint8Array(matches.count);
  const negates = negationTest(corpus);
  let match = 0;
  await inTurns(job, 'Finding negations', starts.length - 1, (document) => {
    for (; match < matches.count && matches.at(match).first < starts[document + 1]; match++) {
      isNegated[match] = Number(negates(matches.at(match).first, starts[document]));
    }
    offsets[document + 1] = match;
  });
  return { matches, offsets, isNegated };
}

/** Whether a negator stands shortly before a token, in its clause. `opening` is its document's first token. */
export function negationTest(corpus: Corpus): (token: number, opening: number) => boolean {
  const { forms, tokens } = corpus;
  const roles = new Uint8Array(forms.texts.length);
  function roleAt(token: number): number {
    const form = tokens.forms[token];
    if (roles[form] !== Role.unread) return roles[form];
    const word = fold(forms.texts[form]);
    const negation = negationOf(languageOfForm(corpus, form).code);
    roles[form] = forms.kinds[form] === Kind.word ? Role.plain : Role.ending;
    for (const role of ['negator', 'affirming', 'ending'] as const)
      if (negation?.[role]?.test(word)) roles[form] |= Role[role];
    return roles[form];
  }
  return (token, opening) => {
    // A hashtag or an emoji comments on the whole post.
    if (forms.kinds[tokens.forms[token]] !== Kind.word) return false;
    for (
      let at = token - 1;
      at >= Math.max(opening, token - REACH) && tokens.boundaries[at + 1] < Boundary.sentence;
      at--
    ) {
      if (roleAt(at) & Role.negator) return !(roleAt(at + 1) & Role.affirming);
      // Directly before the word, "so" and its like only strengthen it.
      if (
        roleAt(at) & Role.ending &&
        !(at === token - 1 && roleAt(at) & Role.plain && at > opening && roleAt(at - 1) & Role.negator)
      )
        return false;
    }
    return false;
  };
}
