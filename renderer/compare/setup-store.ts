import { defineStore } from 'pinia';
import { computed } from 'vue';
import type { ComparisonSettings } from '#shared/evaluation/comparison-records';
import { DEFAULT_CUTOFFS } from '#shared/evaluation/options';
import { evaluationRequests } from '#shared/evaluation/requests';
import { supplemented, type Judgements } from '#shared/evaluation/supplement';
import type { MethodDescriptor } from '#shared/method-summary';
import { useCorpus } from '../corpus/store';
import { useMethods, type Subject } from '../curation/methods-store';
import { useLexicon, useLexicons } from '../curation/store';
import { currentScreen } from '../frame/navigation';
import { useKeyphraseDecisions } from '../keyphrases/decision-store';
import { useKeyphraseModels } from '../keyphrases/model-store';
import { useProjects } from '../projects/store';
import { useStudies } from '../rate/store';
import { counted } from '../ui/counts';
import { stableComputed } from '../ui/stable-computed';
import { useAnswer } from '../ui/use-answer';
import { keyphraseGoldSets, sizeOf, termGoldSets } from './gold-choices';
import { useImports } from './import-store';

const defaultSettings = (subject: Subject): ComparisonSettings => ({
  supplements: [],
  entrants: {},
  cutoffs: DEFAULT_CUTOFFS[subject],
  matching: 'stemmed',
  randomSeed: 1,
  keepSeeds: false,
  iterations: 1,
});

/** What the next comparison will be of: the choices on the screen, and the request that they come to. */
export const useSetup = defineStore('comparison setup', () => {
  const projects = useProjects();
  const corpus = useCorpus();
  const lexicons = useLexicons();
  const lexicon = useLexicon();
  const studies = useStudies();
  const decisions = useKeyphraseDecisions();
  const imports = useImports();
  const models = useKeyphraseModels();
  const projectId = () => projects.current?.id ?? '';

  const chosenSubject = projects.choice('comparisonSubject');
  const subject = computed({
    get: () => chosenSubject.value ?? 'lexicon',
    set: (chosen) => (chosenSubject.value = chosen),
  });
  const ofTerms = computed(() => subject.value === 'lexicon');
  const scope = computed(() => `${subject.value} of ${projectId()}`);

  const draft = projects.choice(() => `${subject.value}Settings` as const);
  const settings = stableComputed(() => draft.value ?? defaultSettings(subject.value));
  function change(changes: Partial<ComparisonSettings>) {
    draft.value = { ...settings.value, ...changes };
  }

  // Ratings and decisions are made on other screens, so the sets are gathered afresh on each visit.
  const { answer: goldSets, error } = useAnswer(
    'Gathering the gold sets',
    () => {
      if (currentScreen.value !== 'compare' || !studies.loaded || !imports.loaded || !lexicons.loaded) return undefined;
      return ofTerms.value ? [studies.all, imports.all, lexicons.all] : [corpus.corpus, studies.all, decisions.review];
    },
    (_, controls) =>
      ofTerms.value ? termGoldSets(studies.all, imports.all, lexicons.all) : keyphraseGoldSets(controls),
  );
  const goldSet = computed(() => {
    const { goldSet: chosen, supplements } = settings.value;
    const sets = goldSets.value ?? [];
    return sets.find(({ id }) => id === chosen) ?? sets.find(({ id }) => !supplements.includes(id)) ?? sets.at(0);
  });
  /** The gold sets that could judge what the chosen set leaves unrated. */
  const otherSets = computed(() => {
    const leavesUnrated = goldSet.value?.rated ?? goldSet.value?.documents?.some(({ rated }) => rated);
    return leavesUnrated ? (goldSets.value ?? []).filter((set) => set !== goldSet.value) : [];
  });
  const supplements = computed(() => otherSets.value.filter(({ id }) => settings.value.supplements.includes(id)));
  const judgements = computed(() => goldSet.value && supplements.value.reduce<Judgements>(supplemented, goldSet.value));

  const seeds = computed(() => settings.value.seeds ?? lexicon.seeds);
  const described = useMethods();
  const methods = computed<MethodDescriptor[]>(() => described[subject.value]);
  const savedModels = computed(() => (ofTerms.value ? [] : models.all));
  const rivals = computed(() => imports.all.filter(({ kind }) => kind === (ofTerms.value ? 'ranking' : 'prediction')));
  const systems = computed(() => [...methods.value, ...savedModels.value, ...rivals.value]);
  const takesPart = ({ id, supervised }: { id: string; supervised?: boolean }) =>
    settings.value.entrants[id] ?? !supervised;

  const request = stableComputed(() => {
    if (!corpus.contrasted || !judgements.value || methods.value.length === 0) return undefined;
    if (!models.loaded || (lexicons.current && !lexicon.ready)) return undefined;
    const { cutoffs, matching, randomSeed, keepSeeds, iterations, word } = settings.value;
    const { gold, rated, documents } = judgements.value;
    const chosenRivals = rivals.value.filter(takesPart);
    const methodOptions = Object.fromEntries(
      methods.value.flatMap(({ id, findsStopWords }) => {
        const options = described.optionsOf(subject.value, id);
        return findsStopWords || Object.keys(options).length > 0 ? [[id, options]] : [];
      }),
    );
    return evaluationRequests.compare.omit({ analysis: true }).parse({
      ...corpus.contrasted,
      cutoffs,
      matching,
      randomSeed,
      gold,
      rated,
      documents,
      ...(ofTerms.value && { seeds: seeds.value, keepSeeds, iterations, word }),
      methodOptions,
      methods: methods.value.filter(takesPart).map(({ id }) => id),
      models: savedModels.value.filter(takesPart),
      rankings: chosenRivals.filter(({ kind }) => kind === 'ranking'),
      predictions: chosenRivals.filter(({ kind }) => kind === 'prediction'),
    });
  });

  /** The request in words, which are kept with its results. */
  const summary = computed(() => {
    if (!goldSet.value || !judgements.value) return '';
    const names = (some: { name: string }[]) => some.map(({ name }) => `“${name}”`).join(', ');
    const documents = corpus.sources.reduce((total, source) => total + source.documents, 0);
    return [
      `Gold set: ${names([goldSet.value, ...supplements.value])} (${sizeOf(judgements.value)})`,
      `Corpus: ${counted(documents, 'document')}`,
      ...(ofTerms.value ? [`Contrast: ${names(corpus.contrastSources) || 'general language'}`] : []),
      ...(ofTerms.value ? [`Seeds: ${seeds.value.join(', ')}`] : []),
    ].join(' · ');
  });

  async function importGold() {
    const added = await imports.add('gold');
    if (added) change({ goldSet: added.id });
  }

  return {
    subject,
    ofTerms,
    scope,
    settings,
    change,
    seeds,
    request,
    summary,
    error,
    goldSets,
    goldSet,
    otherSets,
    importGold,
    methods,
    savedModels,
    rivals,
    systems,
    takesPart,
  };
});
