import { range } from 'd3-array';
import { z } from 'zod';
import { version } from '../../package.json';
import type { CorpusRef } from '../corpus/corpus-ref';
import type { Context } from '../corpus/derive';
import { MODEL } from '../encoder/model';
import { parseVersioned } from '../files/versioned';
import { checkpoint } from '../job';
import { comparisonOptions } from './options';
import type { EvaluationRequest } from './requests';

const HEADER = { format: 'lexloom-run', version: 1 } as const;
const DOCUMENTS_PER_TURN = 5000;

const hashed = z.object({ documents: z.int(), sha256: z.string() });

export const runFile = z.object({
  format: z.literal(HEADER.format),
  version: z.literal(HEADER.version),
  madeWith: z.object({ lexloom: z.string(), v8: z.string(), icu: z.string(), model: z.string().optional() }),
  language: z.string(),
  inputs: z.object({
    corpus: hashed,
    contrasts: z.array(hashed),
    trainOn: hashed.optional(),
    vectors: z.string().optional(),
    /** Whether the corpus was read in other languages beside the main one. */
    mixedLanguages: z.boolean().optional(),
  }),
  /** The digest of each analysis's report. */
  results: z.record(z.string(), z.string()),
  options: comparisonOptions,
});

/** All that it takes to get a comparison's numbers again, but for the documents and vectors, which it has by hash. */
export type RunFile = z.infer<typeof runFile>;

export const writeRunFile = (run: RunFile): string => `${JSON.stringify(run, null, 2)}\n`;

export const parseRunFile = (text: string, fileName: string): RunFile =>
  parseVersioned<RunFile>(text, fileName, { ...HEADER, noun: 'run file', schema: runFile });

export async function recordRun(context: Context, request: EvaluationRequest<'recordRun'>): Promise<RunFile> {
  const { corpus, contrasts, vectors, results } = request;
  return {
    ...HEADER,
    madeWith: { lexloom: version, ...context.host.runtime, ...(context.host.model() && { model: MODEL.id }) },
    language: context.corpus.language,
    inputs: {
      corpus: await hashDocuments(context, corpus),
      contrasts: await Promise.all(contrasts.map((contrast) => hashDocuments(context, contrast))),
      trainOn: vectors?.trainOn && (await hashDocuments(context, vectors.trainOn)),
      vectors: vectors?.file,
      ...(context.corpus.languages.filter(({ documents }) => documents > 0).length > 1 && { mixedLanguages: true }),
    },
    results,
    options: comparisonOptions.parse(request),
  };
}

/** A chain of hashes over what is ranked and scored, so that it does not matter which files the documents came in. */
async function hashDocuments({ host, job }: Context, { sources }: CorpusRef): Promise<z.infer<typeof hashed>> {
  let documents = 0;
  let sha256 = '';
  for (const source of sources) {
    for await (const batch of host.readSource(source)) {
      for (const { title = '', text, keyphrases = [] } of batch) {
        sha256 = host.digest(JSON.stringify([sha256, title, text, keyphrases]));
        if (++documents % DOCUMENTS_PER_TURN === 0) await checkpoint(job, { stage: 'Hashing documents' });
      }
    }
  }
  return { documents, sha256 };
}

/** A sentence for each input that is not the recorded one. */
export function inputDifferences({ inputs: recorded }: RunFile, { inputs: given }: RunFile): string[] {
  const differ = (name: string, then?: z.infer<typeof hashed>, now?: z.infer<typeof hashed>) => {
    if (then?.sha256 === now?.sha256) return [];
    if (!then) return [`The run had no ${name}.`];
    if (!now) return [`The run's ${name}, of ${then.documents} documents, is missing.`];
    return then.documents === now.documents
      ? [`The ${name} has ${now.documents} documents as in the run, but their text or order differs.`]
      : [`The ${name} has ${now.documents} documents, and the run's had ${then.documents}.`];
  };
  const contrasts = Math.max(recorded.contrasts.length, given.contrasts.length);
  const vectors = recorded.vectors
    ? `The run's vector file ${given.vectors ? 'differs' : 'is missing'}.`
    : 'The run had no vector file.';
  return [
    ...differ('corpus', recorded.corpus, given.corpus),
    ...range(contrasts).flatMap((i) => differ(`contrast ${i + 1}`, recorded.contrasts[i], given.contrasts[i])),
    ...differ('training text', recorded.trainOn, given.trainOn),
    ...(recorded.vectors === given.vectors ? [] : [vectors]),
  ];
}

export const describeRuntime = ({ madeWith: { lexloom, v8, icu, model } }: RunFile): string =>
  `Lexloom ${lexloom}, V8 ${v8} and ICU ${icu}, ${model ? `with the model ${model}` : 'without the pretrained model'}`;
