import type { Context } from '../corpus/derive';
import { readJson, RESOURCES } from '../resources';
import { languageName } from '../text/languages';
import { UserError } from '../user-error';

/** The parameters of a method that comes trained for English only. */
export function bundledEnglishModel({ host, corpus }: Context, method: string): Promise<unknown> {
  if (corpus.language === 'en') return readJson(host, RESOURCES.keyphraseModel(method, 'en'));
  throw new UserError(
    `${method} needs a model for ${languageName(corpus.language)}. Train one on documents that have keyphrases.`,
  );
}
