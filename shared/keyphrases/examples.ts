import type { Corpus } from '../corpus/corpus';
import type { CorpusIndex } from '../corpus/corpus-index';
import { wordsOf } from '../corpus/find-term';
import type { Host } from '../host';
import type { Example } from './method';
import { wordsOfPhrase, type Phrase } from './phrases';

/** A document's right keyphrases, as people wrote them. */
export interface Gold {
  document: number;
  keyphrases: string[];
}

/** The keyphrases that the documents of some sources carry themselves. */
export async function goldOfSources(host: Host, sources: readonly string[]): Promise<Gold[]> {
  const gold: Gold[] = [];
  let document = 0;
  for (const source of sources) {
    for await (const documents of host.readSource(source)) {
      for (const { keyphrases = [] } of documents) {
        if (keyphrases.length > 0) gold.push({ document, keyphrases });
        document++;
      }
    }
  }
  return gold;
}

export function exampleOf(corpus: Corpus, { document, keyphrases }: Gold): Example {
  const distinct = new Map(
    keyphrases.map((phrase) => {
      const words = wordsOf(corpus, phrase);
      return [words?.join() ?? phrase, words];
    }),
  );
  const present = [...distinct.values()]
    .filter((words) => words !== undefined)
    .filter((words) => placesIn(corpus, document, words).length > 0);
  return { document, keyphrases: present, total: distinct.size };
}

/** The first token of each place in a document where the words stand together. */
export function placesIn({ documents, tokens }: CorpusIndex, document: number, words: readonly number[]): number[] {
  const text = tokens.words.subarray(documents.starts[document], documents.starts[document + 1]);
  const places: number[] = [];
  for (let at = text.indexOf(words[0]); at >= 0; at = text.indexOf(words[0], at + 1)) {
    if (words.every((word, i) => text[at + i] === word)) places.push(documents.starts[document] + at);
  }
  return places;
}

/** Tells which phrases of an example's document are its keyphrases. */
export function goldTest(corpus: CorpusIndex, { keyphrases }: Example): (phrase: Phrase) => boolean {
  const keys = new Set(keyphrases.map((words) => words.join()));
  return (phrase) => keys.has(wordsOfPhrase(corpus, phrase).join());
}
