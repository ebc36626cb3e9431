<script setup lang="ts">
import { whenever } from '@vueuse/core';
import { computed, ref, shallowRef, toRaw } from 'vue';
import { DEFAULT_METHOD } from '#shared/method-summary';
import { castItems, type StudyCandidates } from '#shared/ratings/candidates';
import { KINDS, type StudyKind } from '#shared/ratings/kinds';
import type { Question } from '#shared/ratings/sheet';
import type { Overlap } from '#shared/ratings/study';
import { splitPastedList } from '#shared/text/typed-list';
import { UserError } from '#shared/user-error';
import { useCorpus } from '../corpus/store';
import { useLexicon, useLexicons } from '../curation/store';
import { goTo } from '../frame/navigation';
import AppButton from '../ui/AppButton.vue';
import AppDialog from '../ui/AppDialog.vue';
import { counted } from '../ui/counts';
import InlineNotice from '../ui/InlineNotice.vue';
import JobProgress from '../ui/JobProgress.vue';
import SegmentedControl from '../ui/SegmentedControl.vue';
import { useJob, type JobControls } from '../ui/use-job';
import {
  drawSample,
  gatherCandidates,
  listedTerms,
  type CandidateChoice,
  type Coding,
} from './making/candidate-choice';
import CandidateFields from './making/CandidateFields.vue';
import CategoryFields from './making/CategoryFields.vue';
import ControlFields from './making/ControlFields.vue';
import OverlapField from './making/OverlapField.vue';
import ReadItems from './making/ReadItems.vue';
import { useWording } from './making/use-wording';
import { withExamples } from './making/with-examples';
import WordingFields from './making/WordingFields.vue';
import { useStudies } from './store';

/** With `candidates`, such as a screen's keyphrases, it does not ask where the terms come from. They hold no proxies. */
const { candidates } = defineProps<{ candidates?: StudyCandidates }>();
const emit = defineEmits<{ close: [] }>();
const corpus = useCorpus();
const lexicons = useLexicons();
const lexicon = useLexicon();
const studies = useStudies();
const { run, cancel, progress, error } = useJob();
const ofKeyphrases = Boolean(candidates?.documents.length);

const kindId = ref<StudyKind['id']>('scale');
const kind = computed(() => KINDS[kindId.value]);
const coding = ref<Coding>({ unit: 'term', categories: '', several: false, size: 200 });
const question = computed((): Question | undefined => {
  const { unit, categories, several } = coding.value;
  if (kindId.value === 'categories')
    return { kind: 'categories', unit, categories: splitPastedList(categories), several };
  return kindId.value === 'scale' ? undefined : { kind: kindId.value };
});
const unit = computed(() => (kindId.value === 'categories' ? coding.value.unit : 'term'));

const wording = useWording(() => question.value, ofKeyphrases);
const name = ref(`Study ${studies.all.length + studies.deleted.length + 1}`);
const names = ref('');
const overlap = shallowRef<Overlap>({ kind: 'all' });
const lists = ref({ practice: '', high: '', low: '' });
const repeatShare = ref(0);
const choice = ref<CandidateChoice>({
  source: 'lexicon',
  statuses: ['accepted', 'seed'],
  methods: [lexicons.current?.method ?? DEFAULT_METHOD],
  top: 100,
  pasted: '',
});

whenever(
  () => lexicon.ready && lexicon.saved.entries.size === 0,
  () => (choice.value.source = 'list'),
  { immediate: true, once: true },
);

const annotators = computed(() => splitPastedList(names.value));
const listed = computed(() => (unit.value === 'term' ? (candidates?.items ?? listedTerms(choice.value)) : undefined));
const mostTerms = computed(() => {
  if (unit.value !== 'term') return corpus.corpus ? coding.value.size : 0;
  return listed.value?.length ?? (lexicon.seeds.length > 0 ? choice.value.methods.length * choice.value.top : 0);
});

const gather = async (controls: JobControls) =>
  unit.value === 'term'
    ? (candidates ?? gatherCandidates(choice.value, controls))
    : drawSample(unit.value, coding.value.size, controls);

async function submit() {
  await run('Gathering terms', async (controls) => {
    const { origin, documents, items: found } = await gather(controls);
    const { hasControls, perScreen } = kind.value;
    const named = (text: string) => (hasControls ? splitPastedList(text) : []);
    const { items, practice, checks } = castItems(found, {
      practice: named(lists.value.practice),
      high: named(lists.value.high),
      low: named(lists.value.low),
    });
    if (items.length < perScreen) throw new UserError(`This kind of study needs at least ${perScreen} terms.`);
    await studies.create({
      ...structuredClone(toRaw(wording.value)),
      name: name.value,
      annotators: annotators.value,
      overlap: overlap.value,
      question: question.value,
      repeatShare: hasControls ? repeatShare.value : 0,
      origin,
      documents,
      items: await withExamples(items, corpus.corpus, controls),
      practice: await withExamples(practice, corpus.corpus, controls),
      checks: await withExamples(checks, corpus.corpus, controls),
    });
    goTo('rate');
    emit('close');
  });
}
</script>

<template>
  <AppDialog
    title="Send terms to be rated"
    :description="`${kind.description} in an order of their own, and see no scores, methods or other answers.`"
    wide
    @close="emit('close')"
    @submit="submit"
  >
    <SegmentedControl
      v-if="!ofKeyphrases"
      v-model="kindId"
      label="What annotators do"
      :segments="Object.values(KINDS)"
    />
    <div class="people">
      <label class="field">
        Annotators
        <textarea
          v-model="names"
          class="input"
          dir="auto"
          rows="1"
          placeholder="Names, with commas between them or on a line each"
        />
      </label>
      <OverlapField v-model="overlap" :annotators="annotators.length" :unit="kind.perScreen > 1 ? 'tuple' : unit" />
    </div>
    <ReadItems label="Names as read" :items="annotators" />
    <CategoryFields v-if="kindId === 'categories'" v-model="coding" :terms-only="Boolean(candidates)" />
    <p v-if="candidates" dir="auto">{{ candidates.origin }}</p>
    <CandidateFields v-else-if="unit === 'term'" v-model="choice" />
    <hr />
    <WordingFields v-model="wording" :kind="kindId" />
    <label class="field">
      Study name, shown in packets
      <input v-model.trim="name" class="input" dir="auto" maxlength="120" required />
    </label>
    <ControlFields
      v-if="kind.hasControls"
      v-model:lists="lists"
      v-model:repeat-share="repeatShare"
      :repeats-only="ofKeyphrases"
    />
    <InlineNotice v-if="error">{{ error }}</InlineNotice>
    <template #actions>
      <JobProgress v-if="progress" class="grow" :progress @cancel="cancel" />
      <template v-else>
        <span class="grow muted small">
          {{ listed ? '' : 'Up to' }} {{ counted(mostTerms, unit) }}, {{ counted(annotators.length, 'annotator') }}
        </span>
        <AppButton @click="emit('close')">Cancel</AppButton>
        <AppButton variant="primary" type="submit" :disabled="annotators.length === 0 || mostTerms === 0">
          Create study
        </AppButton>
      </template>
    </template>
  </AppDialog>
</template>

<style scoped>
.people {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  align-items: start;
  gap: var(--space-4);
}

textarea {
  max-height: 8em;
  field-sizing: content;
  resize: none;
}

hr {
  border: 0;
  border-top: 1px solid var(--border);
}
</style>
