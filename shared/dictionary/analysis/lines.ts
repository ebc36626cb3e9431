/** The sentences behind a number. */
import { range } from 'd3-array';
import { hitAmong, hitAt, hitsOf, type Hit } from '../../browse/concordance';
import { excerpt, type Excerpt } from '../../browse/excerpt';
import { wordAt } from '../../corpus/corpus-index';
import type { TextContext } from '../../corpus/derive';
import { inTurns } from '../../job';
import { openingOf } from './all-scores';
import { freeWordsIn } from './catching-terms';
import { countedIn } from './counted';
import { groupingOf, groupNamed, NO_GROUP } from './grouping';
import { labelledIn } from './labelled';
import type { AnalysisRequest } from './requests';
import { labelOf } from './validate';

export interface Line {
  document: number;
  id: string;
  /** Where the match starts in the document, in code points. */
  start?: number;
  /** Without a match, `after` is the opening of the document. */
  excerpt: Excerpt;
  /** The terms that it hits, and those of them that are negated. */
  terms: string[];
  negated: string[];
  /** In a validation: its label, its categories, and the words that were asked about. */
  label?: string;
  given?: string[];
  words?: string[];
}

/** Characters on either side of a match. */
const REACH = 160;
const lineOf = (hit: Hit) => ({ document: hit.document, id: hit.id, start: hit.start, excerpt: excerpt(hit, REACH) });

/** A category's hits, the negated ones among them. */
export async function listHits(context: TextContext, request: AnalysisRequest<'listHits'>) {
  const { entries, category, group, except, term, onlyNegated, from, count } = request;
  const grouping = await groupingOf(context, request);
  const { ofEntry, matches, offsets, isNegated, categoryNamed } = await countedIn(context, entries);
  const wanted = categoryNamed(category);
  const [own, other] = [group, except].map((label) => (label === undefined ? undefined : groupNamed(grouping, label)));
  const isWanted = entries.map((entry, i) => ofEntry[i].includes(wanted) && (term ?? entry.term) === entry.term);

  const page: number[] = [];
  let total = 0;
  let negated = 0;
  grouping.groupOf.forEach((its, document) => {
    if (own === undefined ? its === NO_GROUP || its === other : its !== own) return;
    for (let match = offsets[document]; match < offsets[document + 1]; match++) {
      if (!isWanted[matches.at(match).entry] || (onlyNegated && !isNegated[match])) continue;
      if (total++ >= from && page.length < count) page.push(match);
      negated += isNegated[match];
    }
  });
  const lines = hitsOf(context.corpus, page.map(matches.at)).map((hit, i): Line => {
    const terms = [entries[matches.at(page[i]).entry].term];
    return { ...lineOf(hit), terms, negated: isNegated[page[i]] ? terms : [] };
  });
  return { total, negated, lines };
}

export async function listValidated(context: TextContext, request: AnalysisRequest<'listValidated'>) {
  const { entries, countNegated, label, given, missed, wronglyGiven, outside, term, withWords, from, count } = request;
  const { corpus, job } = context;
  const { displays } = corpus.words;
  const labelled = await labelledIn(context, request);
  const { names, sets, setOf, matches, offsets, isNegated, categoryNamed, truthOf, givenTo } = labelled;
  const asked = new Set(request.words);
  const wordsIn = (document: number) =>
    [...new Set(freeWordsIn(corpus, labelled, document))].filter((word) => asked.has(displays[word]));
  const has = (categories: number[], name: string) => categories.includes(categoryNamed(name));

  function isWanted(document: number): boolean {
    if (label !== undefined && labelOf(sets[setOf[document]]) !== label) return false;
    const own = givenTo(document);
    return (
      (given === undefined || (given === null ? own.length === 0 : has(own, given))) &&
      (missed === undefined || (has(truthOf(document), missed) && !has(own, missed))) &&
      (wronglyGiven === undefined || (has(own, wronglyGiven) && !has(truthOf(document), wronglyGiven))) &&
      (outside === undefined || !has(truthOf(document), outside)) &&
      (term === undefined ||
        [...labelled.usesIn(document, countNegated).keys()].some((entry) => entries[entry].term === term)) &&
      (!withWords || wordsIn(document).length > 0)
    );
  }
  const page: number[] = [];
  let total = 0;
  await inTurns(job, 'Finding documents', setOf.length, (document) => {
    // Proposed words come from the guiding half, and are shown there.
    const isAmong = withWords ? labelled.mayGuide(document) : labelled.isTested(document);
    if (isAmong && isWanted(document) && total++ >= from && page.length < count) page.push(document);
  });

  const lines = page.map((document): Line => {
    const own = range(offsets[document], offsets[document + 1]);
    const termOf = (match: number) => entries[matches.at(match).entry].term;
    const words = wordsIn(document);
    const shown = own.find((match) => termOf(match) === term) ?? own.at(0);
    const { id, text } = openingOf(corpus, document);
    const { starts } = corpus.documents;
    const token = range(starts[document], starts[document + 1]).find((each) => wordAt(corpus, each) === words.at(0));
    const hit =
      token !== undefined
        ? hitAt(corpus, token, 1)
        : shown === undefined
          ? undefined
          : hitAmong(corpus, matches.at(shown), matches);
    return {
      ...(hit ? lineOf(hit) : { document, id, excerpt: { before: '', match: '', after: text } }),
      terms: [...new Set(own.map(termOf))],
      negated: [...new Set(own.filter((match) => isNegated[match]).map(termOf))],
      label: labelOf(sets[setOf[document]]),
      given: givenTo(document).map((category) => names[category]),
      words: words.map((word) => displays[word]),
    };
  });
  return { total, lines };
}
