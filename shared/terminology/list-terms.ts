import { mean } from 'd3-array';
import { row, rowLength } from '../arrays/rows';
import { top } from '../arrays/top';
import type { Context } from '../corpus/derive';
import { occurrences } from '../corpus/find-term';
import { usualSpelling } from '../corpus/spelling';
import { findDecided } from '../lexicon/decided-terms';
import { filterTest } from '../lexicon/filter-test';
import type { Suggestion } from '../lexicon/suggestion';
import { logistic } from '../neural/logistic';
import { countDocuments } from '../terms/boilerplate';
import { contrastCounts, meanShares } from '../terms/contrast';
import { trendsOf } from '../terms/trends';
import { afterDecisions } from './feedback';
import type { TerminologyRequest } from './requests';
import { wordsOfRun } from './runs';
import { termhoodOf } from './termhood/termhood';
import { LEAST_CHANCE } from './termhood/weigh';

/** Its score is the chance that it is a term, and its spellings are the other names of its concept. */
export interface CorpusTerm extends Suggestion {
  documents: number;
  /** How many doublings commoner its words are here than in the contrast, on average. */
  keyness: number;
  /** In a grouped list, the accepted term that it is another name of. */
  spellingOf?: string;
}

/** The undecided terms of a corpus, best first. */
export async function listTerms(context: Context, request: TerminologyRequest<'listTerms'>) {
  const { corpus } = context;
  const termhood = await termhoodOf(context, !request.quick);
  const { runs, concepts, runOf } = termhood;
  const { found, known } = findDecided(corpus, [request.rejected, request.accepted]);
  const [rejected, accepted] = found.map((terms) => terms.map(({ words }) => words));
  const chances = afterDecisions(corpus, termhood, accepted, rejected).map(logistic);
  const acceptedRuns = new Set(accepted.map((words) => runOf(words)));
  const trendOf = await trendsOf(context);
  const passes = await filterTest(context, request.filter, trendOf);
  const shares = meanShares(await contrastCounts(context, request.contrasts));
  const keynessOf = (word: number) =>
    Math.log2(rowLength(corpus.words.postings, word) / corpus.wordCount / shares[word]);
  const textOf = (run: number) => usualSpelling(corpus, row(runs.places, run), rowLength(runs.words, run));
  const isOpen = (run: number) => !known.has(row(runs.words, run).join());

  const aboveCut = chances.filter((chance) => chance >= LEAST_CHANCE).length;
  const { limit = Infinity } = request;
  const terms: CorpusTerm[] = [];
  const listed = new Set<readonly number[]>();
  for (const run of top(chances, request.pastCut ? chances.length : aboveCut)) {
    if (terms.length >= limit) break;
    if (!isOpen(run) || listed.has(concepts[run])) continue;
    const words = wordsOfRun(runs, run);
    const term = { words, text: textOf(run), count: runs.counts[run] };
    if (!passes(term)) continue;
    if (request.grouped) listed.add(concepts[run]);
    const owner = request.grouped ? concepts[run].find((other) => acceptedRuns.has(other)) : undefined;
    terms.push({
      term: term.text,
      score: chances[run],
      count: term.count,
      documents: countDocuments(
        corpus,
        rowLength(runs.places, run) === term.count ? row(runs.places, run) : occurrences(corpus, words),
      ),
      keyness:
        mean(
          words.filter((word) => corpus.words.isContent[word]),
          keynessOf,
        ) ?? 0,
      trend: trendOf(words),
      spellings: concepts[run].filter((other) => other !== run && isOpen(other)).map(textOf),
      spellingOf: owner === undefined ? undefined : textOf(owner),
    });
  }
  return { terms };
}
