import { sort } from 'd3-array';
import { NO_DIFFERENCE } from '../../arrays/percentile-interval';
import { row, rowAt } from '../../arrays/rows';
import { top } from '../../arrays/top';
import { wilsonInterval } from '../../arrays/wilson-interval';
import type { CorpusText } from '../../corpus/corpus';
import { wordAt } from '../../corpus/corpus-index';
import type { TextContext } from '../../corpus/derive';
import { checkpoint, inTurns } from '../../job';
import { matchesIn } from '../../matcher/matches';
import { Outcomes, type Labelled, type Validating } from './labelled';

/** So many words of each category are tried, and the best are proposed. */
const TRIED = 40;
const PROPOSED = 15;
/** One document is too little to learn a word from. */
const FEWEST_CAUGHT = 2;
const STAGE = 'Looking for missing terms';

/** The content words of a document that no term matches. */
export function freeWordsIn(corpus: CorpusText, { matches }: Labelled, document: number): number[] {
  const { words, documents } = corpus;
  const free: number[] = [];
  let token = documents.starts[document];
  const end = documents.starts[document + 1];
  for (const { first, last } of [...matchesIn(corpus, matches, document), { first: end, last: end }]) {
    for (; token < first; token++) if (words.isContent[wordAt(corpus, token)]) free.push(wordAt(corpus, token));
    token = last + 1;
  }
  return free;
}

/**
 * The words that would raise macro F1 most if they joined a category. They are learned only from the half of the
 * documents that may guide a dictionary, so that the other half can still judge it once they are added.
 */
export async function catchingTerms(
  { corpus, job }: TextContext,
  labelled: Labelled,
  { entries, rejected }: Validating,
) {
  const { names, paired, setOf, truthOf, mayGuide, hitsIn, byHits } = labelled;
  const { displays, postings } = corpus.words;
  const known = new Set([...entries.map(({ term }) => term), ...rejected].map((term) => term.toLowerCase()));
  const before = new Outcomes(names.length);
  const spread = new Uint32Array(displays.length);
  const missed = names.map(() => new Map<number, number>());
  await inTurns(job, STAGE, setOf.length, (document) => {
    if (!mayGuide(document)) return;
    const given = byHits(hitsIn(document));
    before.add(truthOf(document), given);
    const lacking = truthOf(document).filter((category) => !given.includes(category));
    for (const word of new Set(freeWordsIn(corpus, labelled, document))) {
      spread[word]++;
      for (const category of lacking) missed[category].set(word, (missed[category].get(word) ?? 0) + 1);
    }
  });

  function tryOut(word: number, category: number) {
    const change = new Outcomes(names.length);
    const counts = { documents: 0, right: 0 };
    for (const document of new Set(row(postings, word).map((token) => rowAt(corpus.documents.starts, token)))) {
      const uses = mayGuide(document)
        ? freeWordsIn(corpus, labelled, document).filter((own) => own === word).length
        : 0;
      if (uses === 0) continue;
      const hits = hitsIn(document);
      change.add(truthOf(document), byHits(hits), -1);
      hits[category] += uses;
      change.add(truthOf(document), byHits(hits));
      counts.documents++;
      counts.right += Number(truthOf(document).includes(category));
    }
    return {
      term: displays[word],
      category: names[category],
      caught: change.right[category],
      documents: counts.documents,
      precision: counts.right / counts.documents,
      gain: before.macroF1(paired, change) - before.macroF1(paired),
      atLeast: wilsonInterval(counts.right / counts.documents, counts.documents)[0],
    };
  }

  const proposed = [];
  const guides = setOf.reduce((count, _, document) => count + Number(mayGuide(document)), 0);
  for (const category of paired) {
    await checkpoint(job, { stage: STAGE });
    const words = [...missed[category]].filter(
      ([word, count]) => count >= FEWEST_CAUGHT && !known.has(displays[word].toLowerCase()),
    );
    const promise = words.map(([word, count]) => count * wilsonInterval(count / spread[word], spread[word])[0] ** 2);
    // While recall is low any common word raises F1, so a word must also remove half the errors of a guess, and surely some.
    const chance = before.labelled[category] / guides;
    const useful = top(promise, TRIED)
      .map((i) => tryOut(words[i][0], category))
      .filter(
        ({ caught, gain, precision, atLeast }) =>
          caught > 0 && gain > NO_DIFFERENCE && precision > (1 + chance) / 2 && atLeast > chance,
      );
    proposed.push(...sort(useful, ({ gain }) => -gain).slice(0, PROPOSED));
  }
  return sort(proposed, ({ gain }) => -gain).map(({ term, category, caught, documents, precision, gain }) => ({
    term,
    category,
    caught,
    documents,
    precision,
    gain,
  }));
}
