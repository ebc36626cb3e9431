import type { CorpusRef } from '../corpus/corpus-ref';
import type { Context } from '../corpus/derive';
import { UserError } from '../user-error';
import type { Analysis } from './analysis';
import { keyphraseComparison } from './keyphrases/methods';
import { ablation, vectorComparison } from './lexicon/ablation';
import { corpusSize } from './lexicon/corpus-size';
import { languageAgnostic } from './lexicon/language-agnostic';
import { methodComparison } from './lexicon/methods';
import { neighbourPlot } from './lexicon/neighbours';
import { phrasePrecision } from './lexicon/phrases';
import { seedSweep } from './lexicon/seed-sweep';
import { keywordTest } from './lexicon/t-test';
import { withoutSeeds } from './lexicon/without-seeds';
import { DEFAULT_CUTOFFS } from './options';
import { formatCell, type Report } from '../report/report';
import type { EvaluationRequest } from './requests';

/** The one list that the screen and the command line read. The first of each subject is its main comparison. */
export const ANALYSES: readonly Analysis[] = [
  methodComparison,
  seedSweep,
  ablation,
  vectorComparison,
  neighbourPlot,
  keywordTest,
  phrasePrecision,
  languageAgnostic,
  withoutSeeds,
  corpusSize,
  keyphraseComparison,
];

export function analysisNamed(id: string): Analysis {
  const analysis = ANALYSES.find((each) => each.id === id.toLowerCase());
  if (analysis) return analysis;
  throw new UserError(`There is no analysis "${id}". The analyses are ${ANALYSES.map((each) => each.id).join(', ')}.`);
}

/** Keyphrases are sought in titles too. */
export function corpusToCompare({ analysis, corpus }: EvaluationRequest<'compare'>): CorpusRef {
  return analysisNamed(analysis).subject === 'keyphrases' ? { ...corpus, titles: true } : corpus;
}

export async function compare(context: Context, request: EvaluationRequest<'compare'>): Promise<Report> {
  const { id, label, subject, run } = analysisNamed(request.analysis);
  const cutoffs = [...new Set(request.cutoffs ?? DEFAULT_CUTOFFS[subject])].sort((a, b) => a - b);
  const findings = await run(context, { ...request, cutoffs, depth: Math.max(...cutoffs) });
  const shown = findings.tables.map(({ columns, rows }) =>
    rows.map((row) => row.map((cell, i) => (columns[i].type === 'seconds' ? '' : formatCell(cell, columns[i])))),
  );
  return { analysis: id, title: label, ...findings, digest: context.host.digest(JSON.stringify(shown)) };
}
