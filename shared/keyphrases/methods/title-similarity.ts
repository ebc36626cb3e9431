/**
 * The "Word2Vec" baseline of Helmy et al. 2018: candidates ranked by the cosine of their vector with the title's.
 * Chosen here: candidates are noun phrases of up to three words; a phrase's vector is the mean of its words'; the first
 * sentence stands in for a missing title; and without general vectors, they are trained on the documents.
 */
import { Boundary } from '../../text/boundaries';
import { corpusSpace, generalSpace, type VectorContext } from '../../vectors/spaces';
import { dotProduct } from '../../vectors/vector-table';
import { termVector } from '../../vectors/word-vectors';
import { best, scored, type KeyphraseMethod, type ScoredPhrase } from '../method';
import { titleEnd, wordsOfPhrase } from '../phrases';
import { isNominal, plainPhrases } from '../spans';

/** Prepares to list a document's candidates, each with its cosine to the title. */
export async function titleCosines(context: VectorContext): Promise<(document: number) => ScoredPhrase[]> {
  const { corpus } = context;
  const general = await generalSpace(context);
  const space = general.table.size > 1 ? general : await corpusSpace(context);
  return (document) => {
    const start = corpus.documents.starts[document];
    const end = corpus.documents.starts[document + 1];
    let headEnd = Math.max(start + 1, titleEnd(corpus, document));
    while (headEnd < end && corpus.tokens.boundaries[headEnd] < Boundary.sentence) headEnd++;
    const title = termVector(space, [...corpus.tokens.words.subarray(start, headEnd)]);
    return plainPhrases(corpus, document, 3, (first, last) => isNominal(corpus, first, last)).map((phrase) =>
      scored(phrase, dotProduct(title, termVector(space, Array.from(wordsOfPhrase(corpus, phrase))))),
    );
  };
}

export const titleSimilarity: KeyphraseMethod = {
  id: 'title-similarity',
  label: 'Title similarity',
  description: "Noun phrases whose word vectors lie near the title's.",
  citation: 'Helmy et al. 2018',
  async prepare(context) {
    const candidatesOf = await titleCosines(context);
    return (document, limit) => best(candidatesOf(document), limit);
  },
};
