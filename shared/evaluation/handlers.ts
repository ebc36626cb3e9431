import { onCorpus, type Handlers } from '../corpus/handlers';
import type { evaluationRequests, EvaluationRequest } from './requests';

export const evaluationHandlers = {
  listAnalyses: async () =>
    (await import('./analyses')).ANALYSES.map(({ id, label, description, subject }) => ({
      id,
      label,
      description,
      subject,
    })),
  async compare(request, { open }) {
    const { compare, corpusToCompare } = await import('./analyses');
    return compare(await open(corpusToCompare(request)), { ...request, corpus: corpusToCompare(request) });
  },
  recordRun: onCorpus(async (context, request: EvaluationRequest<'recordRun'>) =>
    (await import('./run-file')).recordRun(context, request),
  ),
} satisfies Handlers<typeof evaluationRequests>;
