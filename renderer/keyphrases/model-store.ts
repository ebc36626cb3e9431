import { defineStore } from 'pinia';
import { computed, shallowRef, watch } from 'vue';
import type { FeatureAblation } from '#shared/keyphrases/dbn-ablation';
import { DEFAULT_METHOD } from '#shared/method-summary';
import { created } from '#shared/record-parts';
import { UserError } from '#shared/user-error';
import { usePretrained } from '../corpus/pretrained-store';
import { useCorpus } from '../corpus/store';
import { useMethods } from '../curation/methods-store';
import { useCollection } from '../db/use-collection';
import { useRecords } from '../db/use-records';
import { call, choosePaths } from '../engine';
import { useLongJob } from '../frame/long-jobs';
import { useProjects } from '../projects/store';
import { stableComputed } from '../ui/stable-computed';
import type { KeyphraseGoldSet } from './gold-store';

interface TrainingPlan {
  method: string;
  set: KeyphraseGoldSet;
  heldOutShare: number;
  randomSeed: number;
}

/** The keyphrase methods, the project's models, and which of them all ranks. Training goes on behind other screens. */
export const useKeyphraseModels = defineStore('keyphrase models', () => {
  const projects = useProjects();
  const corpus = useCorpus();
  const projectId = () => projects.current?.id ?? '';
  const models = useCollection(useRecords('keyphraseModels', projectId), projects.choice('model'));
  const described = useMethods();
  const methods = computed(() => described.keyphrases);
  const labelOf = (method: string) => methods.value.find(({ id }) => id === method)?.label ?? method;
  const pretrained = usePretrained();
  const lacksModel = (method: string) =>
    pretrained.state === 'absent' && Boolean(described.find('keyphrases', method)?.needsModel);
  const vectors = stableComputed(() => corpus.contrasted?.vectors);

  const chosen = projects.choice('keyphraseRanker');
  const rankWith = (id: string) => (chosen.value = id);
  const ranker = computed(() => {
    const id = chosen.value;
    const saved = models.all.value.find((each) => each.id === id);
    const method = saved?.model.method ?? methods.value.find((each) => each.id === id)?.id ?? DEFAULT_METHOD;
    return {
      id: saved?.id ?? method,
      name: saved?.name ?? labelOf(method),
      lacksModel: lacksModel(method),
      /** What `extractKeyphrases` takes. */
      choice: {
        method,
        model: saved?.model,
        options: described.optionsOf('keyphrases', method),
        vectors: vectors.value,
      },
    };
  });

  const training = useLongJob('Training');
  const losses = shallowRef<number[]>([]);
  watch(training.progress, (progress) => (losses.value = progress ? (progress.losses ?? losses.value) : []));

  async function train({ set, ...plan }: TrainingPlan) {
    const ref = corpus.corpus;
    if (!ref) return;
    await training.run('Preparing to train', async (controls) => {
      const request = { ...plan, corpus: ref, vectors: vectors.value, gold: set.gold };
      const { model, ...result } = await call('trainKeyphrases', request, controls);
      await models.add({
        ...created(),
        projectId: projectId(),
        name: `${labelOf(plan.method)} model ${models.all.value.length + models.deleted.value.length + 1}`,
        model,
        training: { ...result, goldSet: set.name, randomSeed: plan.randomSeed },
      });
    });
  }

  /** The last feature ablation, which is not stored. */
  const ablation = shallowRef<FeatureAblation & { goldSet: string }>();
  watch(projectId, () => (ablation.value = undefined));

  async function ablate({ set, randomSeed }: TrainingPlan) {
    const request = corpus.corpus && { corpus: corpus.corpus, gold: set.gold, randomSeed };
    if (!request) return;
    const found = await training.run('Preparing to train', (controls) => call('ablateDbnFeatures', request, controls));
    if (found) ablation.value = { ...found, goldSet: set.name };
  }

  async function load() {
    const filters = [{ name: 'Lexloom model', extensions: ['json'] }];
    const path = (await choosePaths({ kind: 'file', title: 'Load a model', filters })).at(0);
    if (path === undefined) return;
    await training.run('Reading the model', async (controls) => {
      const loaded = await call('readModel', { paths: [path] }, controls);
      if (!methods.value.some(({ id, learns }) => learns && id === loaded.model.method)) {
        throw new UserError(`${path}: a model for “${loaded.model.method}”, which this Lexloom does not train.`);
      }
      await models.add({ ...created(), projectId: projectId(), ...loaded });
    });
  }

  return {
    ...models,
    ...training,
    methods,
    labelOf,
    lacksModel,
    vectors,
    ranker,
    rankWith,
    losses,
    train,
    ablation,
    ablate,
    load,
  };
});
