import { stringAt } from '../arrays/string-table';
import { derive, type Context } from '../corpus/derive';
import { checkpoint } from '../job';
import { DEFAULT_METHOD, NO_OPTIONS, parseOptions } from '../method-summary';
import { languageName } from '../text/languages';
import { UserError } from '../user-error';
import type { DocumentKeyphrases, KeyphrasePage } from './keyphrase';
import type { Extractor } from './method';
import { keyphraseMethodNamed } from './methods';
import type { KeyphraseRequest } from './requests';
import { spellingOf } from './spelling';

/** Other calls get their turn after about this many tokens. */
const TOKENS_PER_TURN = 30_000;

type Choice = Pick<KeyphraseRequest<'extractKeyphrases'>, 'method' | 'model' | 'vectors' | 'options'>;

export async function extractKeyphrases(
  context: Context,
  request: KeyphraseRequest<'extractKeyphrases'>,
): Promise<KeyphrasePage> {
  const total = context.corpus.documents.starts.length - 1;
  const length = Math.max(0, Math.min(request.count, total - request.from));
  const documents = Array.from({ length }, (_, i) => request.from + i);
  return {
    total,
    documents: await keyphrasesOf(context, await extractorOf(context, request), documents, request.limit),
  };
}

/** A model says which method reads it. */
export function extractorOf(
  context: Context,
  { model, method: id = model?.method ?? DEFAULT_METHOD, vectors, options: given = {} }: Choice,
): Promise<Extractor> {
  const { corpus, host } = context;
  const method = keyphraseMethodNamed(id);
  if (model && model.method !== method.id) throw new UserError(`The model is for ${model.method}, not ${method.id}.`);
  if (model && model.language !== corpus.language) {
    throw new UserError(
      `The model is for ${languageName(model.language)}, and the documents are in ${languageName(corpus.language)}.`,
    );
  }
  const options = parseOptions<unknown>(method.id, method.options ?? NO_OPTIONS, given);
  const key = ['extractor', method.id, model && host.digest(JSON.stringify(model)), vectors, options];
  return derive(context, key, (own) => method.prepare({ ...own, vectors }, model?.parameters, options));
}

export async function keyphrasesOf(
  { corpus, job }: Context,
  extract: Extractor,
  documents: readonly number[],
  limit: number,
): Promise<DocumentKeyphrases[]> {
  const { starts, ids } = corpus.documents;
  const results: DocumentKeyphrases[] = [];
  async function find(document: number): Promise<DocumentKeyphrases> {
    const found = await extract(document, limit, job);
    const keyphrases = found.map((each) => ({ phrase: spellingOf(corpus, each), score: each.score }));
    return { document, id: stringAt(ids, document), keyphrases };
  }
  // A turn's documents start together, so that a method which works on threads can fill them.
  for (let from = 0, end = 0; from < documents.length; from = end) {
    if (from > 0) await checkpoint(job, { stage: 'Finding keyphrases', fraction: from / documents.length });
    for (let tokens = 0; end < documents.length && tokens < TOKENS_PER_TURN; end++) {
      tokens += starts[documents[end] + 1] - starts[documents[end]];
    }
    for (const result of await Promise.all(documents.slice(from, end).map(find))) results.push(result);
  }
  return results;
}
