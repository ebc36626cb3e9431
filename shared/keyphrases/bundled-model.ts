import type { Context } from '../corpus/derive';
import { readJson, RESOURCES } from '../resources';
import { languageName } from '../text/languages';
import { UserError } from '../user-error';
import type { KeyphraseMethod } from './method';

/** The parameters of a method that comes trained for English only. */
export function bundledEnglishModel({ host, corpus }: Context, method: string): Promise<unknown> {
  if (corpus.language === 'en') return readJson(host, RESOURCES.keyphraseModel(method, 'en'));
  throw new UserError(
    `${method} needs a model for ${languageName(corpus.language)}. Train one on documents that have keyphrases.`,
  );
}

/** The content hashes of the documents that a method's bundled model for this language learned from. */
export async function bundledContentHashes(
  { host, corpus: { language } }: Context,
  { id, trainedFor }: KeyphraseMethod,
) {
  return trainedFor?.includes(language) ? readJson<string[]>(host, RESOURCES.learnedFrom(id, language)) : [];
}
