/** `npm run fit:keyphrases -- FOLDER [en|ar|other]...` trains the default method's bundled models on the folder's `*-train.jsonl`. */
import { join } from 'node:path';
import { openCorpus } from '#shared/corpus/corpus';
import { unattended } from '#shared/job';
import { contentHashesOf } from '#shared/keyphrases/content-hashes';
import { exampleOf, goldOfSources } from '#shared/keyphrases/examples';
import { collectionOf, type Collection } from '#shared/keyphrases/ranker/collection';
import { learnFromSets } from '#shared/keyphrases/ranker/learn';
import { Tag } from '#shared/text/tags';
import { createNodeHost } from '../../electron/host/node-host';
import { readDocumentBatches } from '../../electron/sources/read-documents';
import { distDir } from '../locations';
import { bundleModel } from './bundle-model';

/** How much a document of each set counts. The crowd-labelled sets mark dozens of phrases a text, and count less. */
const ENGLISH = { inspec: 1, nus: 3, kpcrowd: 0.25 };
/** The rarity of a word that is not among the 10,000. */
const UNLISTED_RARITY = 12.8;
const MODELS: Record<string, { language: string; weights: Record<string, number>; plain?: boolean }> = {
  en: { language: 'en', weights: ENGLISH },
  ar: { language: 'ar', weights: { 'arabic-wiki': 3, akec: 2 } },
  other: { language: 'en', weights: ENGLISH, plain: true },
};

const [, , folder, ...chosen] = process.argv;
if (!folder) throw new Error('Name the folder that holds the sets: npm run fit:keyphrases -- FOLDER');
const host = createNodeHost({
  readSource: (name) => readDocumentBatches([join(folder, `${name}-train.jsonl`)]),
  distDir,
});

for (const name of chosen.length > 0 ? chosen : Object.keys(MODELS)) {
  const { language, weights, plain } = MODELS[name];
  const sets = [];
  const learnedFrom = [];
  for (const [set, weight] of Object.entries(weights)) {
    const corpus = await openCorpus(host, { sources: [set], language, titles: true }, unattended);
    const context = { host, corpus, job: unattended };
    const collection = await collectionOf(context);
    const examples = (await goldOfSources(host, [set])).map((gold) => exampleOf(corpus, gold));
    learnedFrom.push(...(await contentHashesOf(context, examples)));
    sets.push({ collection: plain ? withoutResources(collection) : collection, examples, weight });
  }
  const parameters = await learnFromSets(sets, { job: unattended, randomSeed: 1, reportLoss: () => undefined });
  await bundleModel('default', name, parameters, plain ? undefined : [...new Set(learnedFrom)]);
}
await host.close();

/** English as if it had only what most languages have: a stop list, a stemmer and its 10,000 commonest words. */
function withoutResources({ corpus, space, endings, rarities, ...rest }: Collection): Collection {
  const tags = corpus.tokens.tags.map(() => Tag.unknown);
  return {
    ...rest,
    corpus: { ...corpus, tokens: { ...corpus.tokens, tags } },
    space: { ...space, rows: space.rows.map(() => space.table.size - 1) },
    endings: endings.map(() => 0),
    rarities: rarities.map((rarity) => Math.min(rarity, UNLISTED_RARITY)),
  };
}
