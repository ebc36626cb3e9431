/** `npm run fit:neural -- FOLDER [dbn|bilstm]...` trains the neural methods' bundled models on the folder's `*-train.jsonl`. */
import { join } from 'node:path';
import { openCorpus } from '#shared/corpus/corpus';
import { unattended } from '#shared/job';
import { trainKeyphrases } from '#shared/keyphrases/train';
import { createNodeHost } from '../../electron/host/node-host';
import { readDocumentBatches } from '../../electron/sources/read-documents';
import { distDir } from '../locations';
import { bundleModel } from './bundle-model';

/** Each learns from the kind of document that its paper is about. */
const SETS: Record<string, string> = { dbn: 'nus', bilstm: 'inspec' };

const [, , folder, ...chosen] = process.argv;
if (!folder) throw new Error('Name the folder that holds the sets: npm run fit:neural -- FOLDER');
const host = createNodeHost({
  readSource: (set) => readDocumentBatches([join(folder, `${set}-train.jsonl`)]),
  distDir,
});

for (const method of chosen.length > 0 ? chosen : Object.keys(SETS)) {
  const ref = { sources: [SETS[method]], language: 'en', titles: true };
  const context = { host, corpus: await openCorpus(host, ref, unattended), job: unattended };
  const { model, losses } = await trainKeyphrases(context, { corpus: ref, method, heldOutShare: 0, randomSeed: 1 });
  console.log(
    `${method}: ${losses.length} epochs, loss ${losses[0].toFixed(3)} to ${losses[losses.length - 1].toFixed(3)}`,
  );
  await bundleModel(method, 'en', model.parameters, model.learnedFrom);
}
await host.close();
