import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { RESOURCES } from '#shared/resources';
import { MODEL_FOLDER } from '../resources/keyphrase-models';

/** Writes a bundled model, and beside it the content hashes of the documents that it learned from. */
export async function bundleModel(method: string, language: string, parameters: unknown, learnedFrom?: string[]) {
  const write = (name: string, value: unknown) => writeFile(join(MODEL_FOLDER, name), JSON.stringify(value));
  await write(RESOURCES.keyphraseModel(method, language), parameters);
  if (learnedFrom) await write(RESOURCES.learnedFrom(method, language), learnedFrom.toSorted());
}
