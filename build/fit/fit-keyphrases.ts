/** `npm run fit:keyphrases -- FOLDER [en|ar|other]...` trains the default method's bundled models on the folder's `*-train.jsonl`. */
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { openCorpus } from '#shared/corpus/corpus';
import { unattended } from '#shared/job';
import { exampleOf, goldOfSources } from '#shared/keyphrases/examples';
import { learnRanker } from '#shared/keyphrases/ranker/learn';
import { RESOURCES } from '#shared/resources';
import { Tag } from '#shared/text/tags';
import { createNodeHost } from '../../electron/host/node-host';
import { readDocuments } from '../../electron/sources/read-documents';
import { distDir } from '../locations';
import { MODEL_FOLDER } from '../resources/keyphrase-models';

/** How much a document of each set counts. The crowd-labelled sets mark dozens of phrases a text, and count less. */
const ENGLISH = { inspec: 1, nus: 4, kpcrowd: 0.4 };
const MODELS: Record<string, { language: string; weights: Record<string, number>; plain?: boolean }> = {
  en: { language: 'en', weights: ENGLISH },
  ar: { language: 'ar', weights: { 'arabic-wiki': 3, akec: 2 } },
  // English without its tags and vectors is like any language that has only a stop list and a stemmer.
  other: { language: 'en', weights: ENGLISH, plain: true },
};

const [, , folder, ...chosen] = process.argv;
if (!folder) throw new Error('Name the folder that holds the sets: npm run fit:keyphrases -- FOLDER');
const host = createNodeHost({ readSource: (name) => readDocuments([join(folder, `${name}-train.jsonl`)]), distDir });

for (const name of chosen.length > 0 ? chosen : Object.keys(MODELS)) {
  const { language, weights, plain } = MODELS[name];
  const sets = [];
  for (const [set, weight] of Object.entries(weights)) {
    const corpus = await openCorpus(host, { sources: [set], language, titles: true }, unattended);
    if (plain) corpus.tokens.tags.fill(Tag.unknown);
    const examples = (await goldOfSources(host, [set])).map((gold) => exampleOf(corpus, gold));
    // No vectors are bundled for Dutch, and its list of general frequencies knows few English words.
    sets.push({
      host,
      corpus: plain ? { ...corpus, language: 'nl' } : corpus,
      job: unattended,
      examples,
      weight,
      randomSeed: 1,
      reportLoss: () => undefined,
    });
  }
  const parameters = await learnRanker(sets);
  await writeFile(join(MODEL_FOLDER, RESOURCES.keyphraseModel('default', name)), JSON.stringify(parameters));
}
await host.close();
