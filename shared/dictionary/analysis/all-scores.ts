import { range } from 'd3-array';
import { top } from '../../arrays/top';
import { excerpt } from '../../browse/excerpt';
import type { CorpusText } from '../../corpus/corpus';
import type { TextContext } from '../../corpus/derive';
import { documentAt } from '../../corpus/stored-documents';
import { checkpoint, inTurns } from '../../job';
import { SharedWork } from '../../shared-work';
import { soleBest } from '../categories';
import { scoreDocuments, tallier } from '../score';
import { countedIn } from './counted';
import type { AnalysisRequest } from './requests';

/** By category the score of each document, and each document's category or -1. */
interface AllScores {
  scores: Float32Array[];
  best: Int32Array;
}

type Scoring = Omit<AnalysisRequest<'listScores'>, 'order' | 'from' | 'count'>;

const PAGE = 5000;
const OPENING = 200;
const kept = new WeakMap<CorpusText, SharedWork<AllScores>>();

/** The last two are kept, since every page and order of a list asks for them. */
export function allScores(context: TextContext, scoring: Scoring): Promise<AllScores> {
  const { corpus, entries, by, countNegated, automatic, vectors } = scoring;
  const work = kept.get(context.corpus) ?? new SharedWork(2);
  kept.set(context.corpus, work);
  return work.get(
    [entries, by, countNegated, automatic, vectors, Boolean(context.host.model())],
    context.job,
    async (job) => {
      const own = { ...context, job };
      const counted = await countedIn(own, entries);
      const { names, words } = counted;
      const scores = names.map(() => new Float32Array(words.length));
      const best = new Int32Array(words.length);
      if (by === 'counts') {
        const tally = tallier(entries, countNegated);
        await inTurns(job, 'Counting hits', words.length, (document) => {
          const { hits } = tally(counted, document);
          hits.forEach((count, category) => (scores[category][document] = count));
          best[document] = soleBest(hits, 0);
        });
        return { scores, best };
      }
      for (let from = 0; from < words.length; from += PAGE) {
        await checkpoint(job, { stage: 'Reading for meaning', fraction: from / words.length });
        const page = await scoreDocuments(own, {
          corpus,
          entries,
          by,
          countNegated,
          automatic,
          vectors,
          from,
          count: PAGE,
        });
        page.documents.forEach((scored, i) => {
          names.forEach((name, category) => (scores[category][from + i] = scored.scores[name]));
          best[from + i] = scored.category === null ? -1 : names.indexOf(scored.category);
        });
      }
      return { scores, best };
    },
  );
}

export function openingOf(corpus: CorpusText, document: number) {
  const { id, title, text } = documentAt(corpus, document);
  return { id, title, text: excerpt({ before: '', match: '', after: text.slice(0, 4 * OPENING) }, OPENING).after };
}

export async function listScores(context: TextContext, request: AnalysisRequest<'listScores'>) {
  const { entries, order, from, count } = request;
  const { names, words, categoryNamed } = await countedIn(context, entries);
  const { scores, best } = await allScores(context, request);
  const end = Math.min(words.length, from + count);
  const page = order === undefined ? range(from, end) : top(scores[categoryNamed(order)], end).slice(from);
  return {
    by: request.by,
    categories: names,
    total: words.length,
    documents: page.map((document) => ({
      document,
      ...openingOf(context.corpus, document),
      words: words[document],
      category: best[document] < 0 ? null : names[best[document]],
      scores: scores.map((own) => own[document]),
    })),
  };
}
