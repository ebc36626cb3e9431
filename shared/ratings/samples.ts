/** Simple random samples of a corpus, to be put into categories. */
import { stringAt } from '../arrays/string-table';
import { hitsOf } from '../browse/concordance';
import type { TextContext } from '../corpus/derive';
import { textOf } from '../corpus/stored-documents';
import { matchCorpus } from '../matcher/match-corpus';
import type { MatchEntry } from '../matcher/match-entry';
import { seededRandom } from '../random';
import { UserError } from '../user-error';
import { newItem, type StudyCandidates } from './candidates';
import { maskExample } from './mask';
import { exampleOf } from './study-examples';

/** A study, and each of its packets, holds the whole text of its documents. */
const MOST_CHARACTERS = 20_000_000;

/** `size` of the numbers below `total`, or all, ascending. */
function draw(total: number, size: number, seed: number): number[] {
  const random = seededRandom(seed);
  const drawn: number[] = [];
  for (let at = 0; at < total; at++) if (random() * (total - at) < size - drawn.length) drawn.push(at);
  return drawn;
}

const share = (size: number, total: number) => `${size.toLocaleString('en')} of the ${total.toLocaleString('en')}`;

export function sampleDocuments({ corpus }: TextContext, size: number, seed: number): StudyCandidates {
  const { ids, titles, starts } = corpus.documents;
  let characters = 0;
  const documents = draw(starts.length - 1, size, seed).map((at) => {
    const text = textOf(corpus, at);
    if ((characters += text.length) > MOST_CHARACTERS)
      throw new UserError('These documents are too long for one study. Draw fewer.');
    return { id: stringAt(ids, at), title: stringAt(titles, at), text };
  });
  return {
    origin: `A random sample of ${share(documents.length, starts.length - 1)} documents (random seed ${seed})`,
    items: documents.map(({ id }, place) => ({ ...newItem(`document ${place + 1}`), source: { documentId: id } })),
    documents,
  };
}

/** A hit within a contact detail could not be shown, and is left out. */
export async function sampleHits(
  context: TextContext,
  entries: MatchEntry[],
  size: number,
  seed: number,
): Promise<StudyCandidates> {
  const { corpus } = context;
  const { count, at } = await matchCorpus(context, entries);
  if (count === 0) throw new UserError('No term of the lexicon occurs in the corpus.');
  const matches = draw(count, size, seed).map((match) => at(match));
  const items = hitsOf(corpus, matches).flatMap((hit, i) => {
    const example = exampleOf(hit, textOf(corpus, hit.document));
    if (!example || !maskExample(example, 'en')) return [];
    return [
      {
        ...newItem(entries[matches[i].entry].term),
        examples: [example],
        source: { documentId: hit.id, start: hit.start },
      },
    ];
  });
  return {
    origin: `A random sample of ${share(items.length, count)} hits of the lexicon (random seed ${seed})`,
    items,
    documents: [],
  };
}
