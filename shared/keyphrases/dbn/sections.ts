import { stringAt } from '../../arrays/string-table';
import type { CorpusIndex } from '../../corpus/corpus-index';
import { Boundary } from '../../text/boundaries';
import { sentencesOf, type Sentence } from '../sentences';

const MAX_SENTENCE_TOKENS = 500;
/** A short line with no closing punctuation, which the next line does not go on from. */
const HEADING = /^[\p{Lu}\p{Lo}\p{N}][^\n]{1,70}[\p{L}\p{N})] *\r?\n(?!\p{Ll})/u;

/** A document's sentences, section by section. A heading is the first sentence of its section. */
export function sectionsOf(corpus: CorpusIndex, document: number): Sentence[][] {
  const { boundaries, starts } = corpus.tokens;
  const text = stringAt(corpus.documents.texts, document);
  const sections: Sentence[][] = [];
  for (const sentence of sentencesOf(corpus, document, MAX_SENTENCE_TOKENS)) {
    const isHeading =
      boundaries[sentence.first] === Boundary.paragraph && HEADING.test(text.slice(starts[sentence.first]));
    if (isHeading || sections.length === 0) sections.push([]);
    sections[sections.length - 1].push(sentence);
  }
  return sections;
}
