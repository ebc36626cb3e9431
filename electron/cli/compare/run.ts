import { analysisNamed, ANALYSES } from '#shared/evaluation/analyses';
import type { Report } from '#shared/report/report';
import {
  describeRuntime,
  inputDifferences,
  parseRunFile,
  writeRunFile,
  type RunFile,
} from '#shared/evaluation/run-file';
import { wholeText } from '#shared/files/text-chunks';
import { UserError } from '#shared/user-error';
import { diskFile } from '../../sources/find-files';
import { printRows } from '../output';
import { warn } from '../terminal';
import { openWorkspace } from '../workspace';
import { writeText } from '../write-text';
import { comparisonOptionsOf, type Flags } from './flags';
import { printReports, writeFolder } from './output';

const NUMBERS_DIFFER = 1;

export async function runComparison(paths: string[], flags: Flags): Promise<void> {
  if (flags.list) return listAnalyses(flags);
  const saved = flags.run === undefined ? undefined : parseRunFile(await wholeText(diskFile(flags.run), {}), flags.run);
  const analyses = saved ? Object.keys(saved.results) : chosenAnalyses(flags);
  const workspace = openWorkspace({
    ...flags,
    ...(saved && {
      lang: saved.inputs.mixedLanguages ? undefined : saved.language,
      pretrained: saved.madeWith.model !== undefined,
    }),
  });
  const request = {
    ...(saved?.options ?? (await comparisonOptionsOf(flags))),
    corpus: await workspace.mainCorpus(paths),
    contrasts: await workspace.contrastsOf(flags.contrast),
    vectors: await workspace.vectorChoice(flags),
  };
  const isRecorded = [flags.run, flags.saveRun, flags.out].some((flag) => flag !== undefined);
  const record = isRecorded ? await workspace.call('recordRun', { ...request, results: {} }) : undefined;
  const differences = saved && record ? inputDifferences(saved, record) : [];
  if (differences.length > 0) throw new UserError(`${flags.run ?? ''}: ${differences.join(' ')}`);

  const reports = await runAll(analyses, (analysis) => workspace.call('compare', { ...request, analysis }));
  await printReports(flags.format, reports);
  if (!record) return;
  const run = { ...record, results: Object.fromEntries(reports.map(({ analysis, digest }) => [analysis, digest])) };
  if (flags.saveRun !== undefined) await writeText(flags.saveRun, writeRunFile(run));
  if (flags.out !== undefined) await writeFolder(flags.out, reports, run);
  if (saved) checkNumbers(saved, run);
}

function listAnalyses({ format }: Flags): Promise<void> {
  return printRows(format === 'json' || format === 'csv' ? format : 'table', {
    name: 'analyses',
    rows: [...ANALYSES],
    columns: { id: (row) => row.id, of: (row) => row.subject, description: (row) => row.description },
  });
}

function chosenAnalyses({ analysis, gold, seeds, ranking }: Flags): string[] {
  const subject = (gold ?? seeds ?? ranking) ? 'lexicon' : 'keyphrases';
  const all = ANALYSES.filter((each) => each.subject === subject);
  const chosen = analysis?.flatMap((id) => (id === 'all' ? all : [analysisNamed(id)])) ?? all.slice(0, 1);
  if (gold === undefined && chosen.some((each) => each.subject === 'lexicon')) {
    throw new UserError('Name the gold set with --gold.');
  }
  return [...new Set(chosen.map(({ id }) => id))];
}

/** An analysis that cannot run gets a warning, unless none can. */
async function runAll(analyses: string[], run: (analysis: string) => Promise<Report>): Promise<Report[]> {
  const reports: Report[] = [];
  const refusals = new Map<string, UserError>();
  for (const analysis of analyses) {
    try {
      reports.push(await run(analysis));
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      refusals.set(analysis, error);
    }
  }
  if (reports.length === 0) throw [...refusals.values()].at(0) ?? new UserError('No analysis is named.');
  for (const [analysis, { message }] of refusals) warn(`Left out ${analysis}. ${message}`);
  return reports;
}

function checkNumbers(saved: RunFile, run: RunFile): void {
  const changed = Object.keys(saved.results).filter((analysis) => saved.results[analysis] !== run.results[analysis]);
  if (changed.length === 0) {
    warn('The numbers are the same as in the saved run.');
    return;
  }
  warn(
    `The numbers of ${changed.join(', ')} differ from those of the saved run. ` +
      `It was made with ${describeRuntime(saved)}, and this is ${describeRuntime(run)}.`,
  );
  process.exitCode = NUMBERS_DIFFER;
}
