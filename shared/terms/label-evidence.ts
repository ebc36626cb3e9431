import { fnv1a } from '../arrays/fnv';
import { row, rowAt, rowCount } from '../arrays/rows';
import type { TextIndex } from '../corpus/corpus-index';
import { derive, type Context } from '../corpus/derive';
import { groupsBy } from '../corpus/document-columns';
import { textOf } from '../corpus/stored-documents';
import { sameText } from '../text/typed-list';
import { profileOf } from './profile';

/** A term is taken to have so many documents with the usual labels before its own are counted. */
const PRIOR_DOCUMENTS = 4;
const MOST_LOG_ODDS = 2.5;

/**
 * Half of the documents may guide the ranker with their labels, and the rest are kept for validation. A hash of the text
 * decides, so that a document and its copies stay on one side as the corpus grows.
 */
export function isGuide(corpus: TextIndex, document: number): boolean {
  return fnv1a(textOf(corpus, document)) < 0;
}

export const documentOfPassage = (context: Context): Promise<Uint32Array> =>
  derive(context, ['document of passage'], ({ corpus: { passages, documents } }) =>
    passages.starts.slice(0, -1).map((token) => rowAt(documents.starts, token)),
  );

/** For each candidate, the log of how much it raises the odds that a guiding document has this label in this column. */
export function labelEvidence(context: Context, column: string, label: string): Promise<Float32Array> {
  return derive(context, ['label evidence', column, label], async (own) => {
    const { corpus } = own;
    const { passagesOfTerm } = (await profileOf(own)).candidates;
    const documentOf = await documentOfPassage(own);
    const { values, groupOf } = groupsBy(corpus.columns, column);
    const isWanted = values.map((value) => Number(sameText(value.trim(), label)));
    const answers = groupOf.map((group, document) => (group >= 0 && isGuide(corpus, document) ? isWanted[group] : -1));
    const [others, wanted] = [0, 1].map((answer) => answers.filter((each) => each === answer).length);
    const evidence = new Float32Array(rowCount(passagesOfTerm));
    if (others === 0 || wanted === 0) return evidence;
    return evidence.map((_, candidate) => {
      const counts = [others, wanted].map((count) => (PRIOR_DOCUMENTS * count) / (others + wanted));
      let last = -1;
      for (const passage of row(passagesOfTerm, candidate)) {
        if (documentOf[passage] !== last && answers[(last = documentOf[passage])] >= 0) counts[answers[last]]++;
      }
      return Math.max(-MOST_LOG_ODDS, Math.min(MOST_LOG_ODDS, Math.log((counts[1] * others) / (counts[0] * wanted))));
    });
  });
}
