<script setup lang="ts">
import { whenever } from '@vueuse/core';
import { computed, ref, shallowRef, toRaw } from 'vue';
import type { CorpusRef } from '#shared/corpus/corpus-ref';
import { DEFAULT_METHOD } from '#shared/method-summary';
import { castItems, type StudyCandidates } from '#shared/ratings/candidates';
import type { Overlap, StudyItem } from '#shared/ratings/study';
import { splitTypedList } from '#shared/text/typed-list';
import { useCorpus } from '../corpus/store';
import { useLexicon, useLexicons } from '../curation/store';
import { call } from '../engine';
import { goTo } from '../frame/navigation';
import AppButton from '../ui/AppButton.vue';
import AppDialog from '../ui/AppDialog.vue';
import { counted } from '../ui/counts';
import InlineNotice from '../ui/InlineNotice.vue';
import JobProgress from '../ui/JobProgress.vue';
import { useJob, type JobControls } from '../ui/use-job';
import { gatherCandidates, listedTerms, type CandidateChoice } from './candidate-choice';
import CandidateFields from './CandidateFields.vue';
import ControlFields from './ControlFields.vue';
import OverlapField from './OverlapField.vue';
import { useStudies } from './store';
import { useWording } from './use-wording';
import WordingFields from './WordingFields.vue';

/** Gives each term its example sentences. Without a corpus it has none, and a keyphrase has its document instead. */
async function withExamples<Item extends StudyItem>(
  items: Item[],
  corpus: CorpusRef | undefined,
  { signal, onProgress }: JobControls,
): Promise<Item[]> {
  if (!corpus) return items;
  const done: Item[] = [];
  for (const item of items) {
    onProgress({ stage: 'Gathering example sentences', fraction: done.length / items.length });
    const examples = item.keyphrase ? [] : await call('studyExamples', { corpus, term: item.term }, { signal });
    done.push({ ...item, examples });
  }
  return done;
}

/** With `candidates`, such as a screen's keyphrases, it does not ask where the terms come from. They hold no proxies. */
const { candidates } = defineProps<{ candidates?: StudyCandidates }>();
const emit = defineEmits<{ close: [] }>();
const corpus = useCorpus();
const lexicons = useLexicons();
const lexicon = useLexicon();
const studies = useStudies();
const { run, cancel, progress, error } = useJob();
const ofKeyphrases = Boolean(candidates?.documents.length);

const wording = useWording(ofKeyphrases);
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

const annotators = computed(() => splitTypedList(names.value));
const listed = computed(() => candidates?.items ?? listedTerms(choice.value));
const mostTerms = computed(
  () => listed.value?.length ?? (lexicon.seeds.length > 0 ? choice.value.methods.length * choice.value.top : 0),
);

async function submit() {
  await run('Gathering terms', async (controls) => {
    const { origin, documents, items: found } = candidates ?? (await gatherCandidates(choice.value, controls));
    const { items, practice, checks } = castItems(found, {
      practice: splitTypedList(lists.value.practice),
      high: splitTypedList(lists.value.high),
      low: splitTypedList(lists.value.low),
    });
    await studies.create({
      ...structuredClone(toRaw(wording.value)),
      name: name.value,
      annotators: annotators.value,
      overlap: overlap.value,
      repeatShare: repeatShare.value,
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
    description="Annotators rate terms from 0 to 10 in an order of their own, and see no scores, methods or other ratings."
    wide
    @close="emit('close')"
    @submit="submit"
  >
    <div class="people">
      <label class="field">
        Annotators
        <textarea v-model="names" class="input" dir="auto" rows="1" placeholder="Names, with commas between them" />
      </label>
      <OverlapField v-model="overlap" :annotators="annotators.length" />
    </div>
    <p v-if="candidates" dir="auto">{{ candidates.origin }}</p>
    <CandidateFields v-else v-model="choice" />
    <hr />
    <WordingFields v-model="wording" />
    <label class="field">
      Study name, shown in packets
      <input v-model.trim="name" class="input" dir="auto" maxlength="120" required />
    </label>
    <ControlFields v-model:lists="lists" v-model:repeat-share="repeatShare" :repeats-only="ofKeyphrases" />
    <InlineNotice v-if="error">{{ error }}</InlineNotice>
    <template #actions>
      <JobProgress v-if="progress" class="grow" :progress @cancel="cancel" />
      <template v-else>
        <span class="grow muted small">
          {{ listed ? '' : 'Up to' }} {{ counted(mostTerms, 'term') }}, {{ counted(annotators.length, 'annotator') }}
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
