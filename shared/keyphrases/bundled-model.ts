import type { Context } from '../corpus/derive';
import { readJson, RESOURCES } from '../resources';
import { languageName } from '../text/languages';
import { UserError } from '../user-error';
import type { KeyphraseMethod } from './method';

/** The parameters of a method's bundled model for the corpus's main language. */
export function bundledModel({ host, corpus }: Context, method: string): Promise<unknown> {
  if (corpus.rules.keyphraseModels?.includes(method))
    return readJson(host, RESOURCES.keyphraseModel(method, corpus.language));
  throw new UserError(
    `${method} needs a model for ${languageName(corpus.language)}. Train one on documents that have keyphrases.`,
  );
}

/** The content hashes of the documents that a method's bundled model for this language learned from. */
export async function bundledContentHashes({ host, corpus: { language, rules } }: Context, { id }: KeyphraseMethod) {
  return rules.keyphraseModels?.includes(id) ? readJson<string[]>(host, RESOURCES.learnedFrom(id, language)) : [];
}
