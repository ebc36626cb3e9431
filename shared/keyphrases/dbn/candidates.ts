/** Section 3.2 of the paper. */
import { sum } from 'd3-array';
import { derive, type Context } from '../../corpus/derive';
import { checkpoint } from '../../job';
import { EMPTY_PHRASE, PhraseTrie } from '../../terms/phrase-trie';
import { best, type ScoredPhrase } from '../method';
import { phrasesOf } from '../phrases';
import { nounPhraseFinder } from './noun-phrases';

const TOKENS_PER_TURN = 100_000;

/** Its score is its TF-IDF. */
export interface Candidate extends ScoredPhrase {
  idf: number;
}

interface NounPhraseCandidates {
  /** In TF-IDF order. */
  of: (document: number) => Candidate[];
  /** The IDF of a phrase that only one document has. */
  highestIdf: number;
}

export function candidatesOf(context: Context): Promise<NounPhraseCandidates> {
  return derive(context, ['dbn-candidates'], async ({ corpus, job }) => {
    const { documents, tokens, forms } = corpus;
    const total = documents.starts.length - 1;
    const findSpans = nounPhraseFinder(corpus);
    const caseless = new Map(forms.texts.map((text, form) => [text.toLowerCase(), form]));
    const spellingOfForm = forms.texts.map((text) => caseless.get(text.toLowerCase()) ?? 0);
    const lemmas = frequencyCounter((token) => tokens.words[token]);
    const spellings = frequencyCounter((token) => spellingOfForm[tokens.forms[token]]);
    for (let document = 0, turn = 0; document < total; document++) {
      if (documents.starts[document] >= turn) {
        turn = documents.starts[document] + TOKENS_PER_TURN;
        await checkpoint(job, { stage: 'Counting noun phrases', fraction: document / total });
      }
      findSpans(corpus, document, (first, length) => {
        lemmas.count(first, length, document);
        spellings.count(first, length, document);
      });
    }

    const idf = (frequency: number) => (total === 1 ? 1 : Math.log2(total / frequency));
    const of = (document: number) =>
      best(
        phrasesOf(corpus, document, findSpans).map(({ places, length }) => ({
          places,
          length,
          idf: idf(lemmas.documentsWith(places[0], length)),
          // Equation 2 for each spelling, summed over those that share their lemmas.
          score: sum(places, (place) => idf(spellings.documentsWith(place, length))),
        })),
        Infinity,
      );
    return { of, highestIdf: idf(1) };
  });
}

/** Counts the documents that have a span, of which two are the same if their tokens' ids are. */
function frequencyCounter(idAt: (token: number) => number) {
  const trie = new PhraseTrie();
  const counts = [0];
  const lastSeen = [-1];
  function idOf(first: number, length: number): number {
    let id = EMPTY_PHRASE;
    for (let token = first; token < first + length; token++) id = trie.add(id, idAt(token));
    while (counts.length <= id) lastSeen[counts.push(0) - 1] = -1;
    return id;
  }
  return {
    count(first: number, length: number, document: number) {
      const id = idOf(first, length);
      if (lastSeen[id] !== document) counts[id]++;
      lastSeen[id] = document;
    },
    documentsWith: (first: number, length: number) => counts[idOf(first, length)],
  };
}
