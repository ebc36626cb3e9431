/**
 * `npm run fit:keyphrases -- FOLDER [NAME]...` trains the bundled models of `default` and `in-context` on the folder's
 * `*-train.jsonl`. A name is one of `MODELS`, such as `in-context:en`.
 */
import { join } from 'node:path';
import { openCorpus } from '#shared/corpus/corpus';
import { unattended } from '#shared/job';
import { exampleOf, goldOfSources } from '#shared/keyphrases/examples';
import { contentHashesOf } from '#shared/keyphrases/content-hashes';
import { learnInContext } from '#shared/keyphrases/in-context/learn';
import { collectionOf, FormIs, type Collection } from '#shared/keyphrases/ranker/collection';
import { learnRanker } from '#shared/keyphrases/ranker/learn';
import { Tag } from '#shared/text/tags';
import { createNodeHost } from '../../electron/host/node-host';
import { readDocumentBatches } from '../../electron/sources/read-documents';
import { distDir } from '../locations';
import { bundleModel } from './bundle-model';

/** How much a document of each set counts. The crowd-labelled sets mark dozens of phrases a text, and count less. */
const SETS = {
  inspec: { language: 'en', weight: 1 },
  nus: { language: 'en', weight: 3 },
  kpcrowd: { language: 'en', weight: 0.25 },
  'arabic-wiki': { language: 'ar', weight: 3 },
  akec: { language: 'ar', weight: 2 },
};
/** Each model learns from every nth document of its sets. Networks for other languages learn from two unlike ones. */
const MODELS: Record<string, Partial<Record<keyof typeof SETS, number>>> = {
  'default:en': { inspec: 1, nus: 1, kpcrowd: 1 },
  'default:ar': { 'arabic-wiki': 1, akec: 1 },
  'default:other': { inspec: 1, nus: 1, kpcrowd: 1 },
  'in-context:en': { inspec: 1, nus: 1, kpcrowd: 3 },
  'in-context:ar': { 'arabic-wiki': 1, akec: 1 },
  'in-context:other': { inspec: 2, nus: 3, kpcrowd: 6, 'arabic-wiki': 3 },
};
/** The rarity of a word that is not among the 10,000. */
const UNLISTED_RARITY = 12.8;

const [, , folder, ...chosen] = process.argv;
if (!folder) throw new Error('Name the folder that holds the sets: npm run fit:keyphrases -- FOLDER');
const unknown = chosen.find((name) => !Object.hasOwn(MODELS, name));
if (unknown) throw new Error(`There is no model "${unknown}". The models are ${Object.keys(MODELS).join(', ')}.`);
const host = createNodeHost({
  readSource: (name) => readDocumentBatches([join(folder, `${name}-train.jsonl`)]),
  distDir,
});

for (const name of chosen.length > 0 ? chosen : Object.keys(MODELS)) {
  const [method, languages] = name.split(':');
  const isPlain = languages === 'other';
  const sets = [];
  const learnedFrom = [];
  for (const [set, step] of Object.entries(MODELS[name])) {
    const { language, weight } = SETS[set as keyof typeof SETS];
    const corpus = await openCorpus(host, { sources: [set], language, titles: true }, unattended);
    const context = { host, corpus, job: unattended };
    const collection = await collectionOf(context);
    const gold = (await goldOfSources(host, [set])).filter((_, i) => i % step === 0);
    const examples = gold.map((each) => exampleOf(corpus, each));
    learnedFrom.push(...(await contentHashesOf(context, examples)));
    sets.push({ collection: isPlain ? withoutResources(collection) : collection, examples, weight });
  }
  const learning = { host, job: unattended, randomSeed: 1, reportLoss: () => undefined };
  const parameters = await (method === 'default' ? learnRanker : learnInContext)(sets, learning);
  await bundleModel(method, languages, parameters, isPlain ? undefined : [...new Set(learnedFrom)]);
}
await host.close();

/** A language as if it had only what most have: a stop list, a stemmer and its 10,000 commonest words. */
function withoutResources({ corpus, space, endings, rarities, traits, verbs, names, ...rest }: Collection): Collection {
  const tags = corpus.tokens.tags.map(() => Tag.unknown);
  return {
    ...rest,
    corpus: { ...corpus, tokens: { ...corpus.tokens, tags } },
    space: { ...space, rows: space.rows.map(() => space.table.size - 1) },
    endings: endings.map(() => 0),
    rarities: rarities.map((rarity) => Math.min(rarity, UNLISTED_RARITY)),
    traits: traits.map((bits) => bits & (FormIs.capitalised | FormIs.acronym | FormIs.bracket)),
    verbs: verbs.map(() => 0),
    names: names.map(() => 0),
  };
}
