<script setup lang="ts">
import { computed, ref } from 'vue';
import type { Status } from '#shared/lexicon/editing/events';
import { termsWith } from '#shared/lexicon/editing/fold';
import { splitTypedList } from '#shared/lexicon/editing/typed-list';
import { useCorpus } from '../corpus/store';
import { useLexicon, useLexicons } from '../lexicon/store';
import { goTo } from '../shell/navigation';
import AppButton from '../ui/AppButton.vue';
import AppDialog from '../ui/AppDialog.vue';
import { counted, formatCount } from '../ui/counts';
import InlineNotice from '../ui/InlineNotice.vue';
import JobProgress from '../ui/JobProgress.vue';
import { useJob } from '../ui/use-job';
import { gatherItems } from './gather-items';
import { useStudies } from './store';

const GROUPS: { status: Status; label: string }[] = [
  { status: 'accepted', label: 'Accepted' },
  { status: 'seed', label: 'Seeds' },
  { status: 'rejected', label: 'Rejected' },
];

const emit = defineEmits<{ close: [] }>();
const [corpus, lexicons, lexicon, studies] = [useCorpus(), useLexicons(), useLexicon(), useStudies()];
const { run, cancel, progress, error } = useJob();

const topic = lexicons.current?.name ?? '';
const name = ref(`Study ${studies.all.length + studies.deleted.length + 1}`);
const instructions = ref(`How well does this term belong in a lexicon of “${topic}”?`);
const names = ref('');
const statuses = ref<Status[]>(['accepted', 'seed']);

const annotators = computed(() => splitTypedList(names.value));
const terms = computed(() => termsWith(lexicon.saved, ...statuses.value));
const complete = computed(() => name.value !== '' && annotators.value.length > 0 && terms.value.length > 0);

async function submit() {
  const plan = { name: name.value, instructions: instructions.value, annotators: annotators.value };
  await run('Gathering example sentences', async (controls) => {
    await studies.create({ ...plan, items: await gatherItems(terms.value, corpus.corpus, controls) });
    goTo('rate');
    emit('close');
  });
}
</script>

<template>
  <AppDialog
    title="Send terms to be rated"
    description="Each annotator rates every term from 0 to 10, with example sentences in view."
    @close="emit('close')"
    @submit="submit"
  >
    <label class="field">
      Annotators
      <textarea v-model="names" class="input" dir="auto" rows="2" placeholder="Names, with commas between them" />
    </label>
    <fieldset>
      <legend>
        Terms of “<bdi>{{ topic }}</bdi
        >”
      </legend>
      <label v-for="{ status, label } in GROUPS" :key="status" class="row">
        <input v-model="statuses" type="checkbox" :value="status" />
        {{ label }} <span class="muted number">{{ formatCount(termsWith(lexicon.saved, status).length) }}</span>
      </label>
    </fieldset>
    <label class="field">
      Question
      <textarea v-model.trim="instructions" class="input" dir="auto" rows="2" />
    </label>
    <label class="field">
      Study name
      <input v-model.trim="name" class="input" dir="auto" maxlength="120" />
    </label>
    <InlineNotice v-if="error">{{ error }}</InlineNotice>
    <template #actions>
      <JobProgress v-if="progress" class="grow" :progress @cancel="cancel" />
      <template v-else>
        <span class="grow muted small"
          >{{ counted(terms.length, 'term') }}, {{ counted(annotators.length, 'annotator') }}</span
        >
        <AppButton @click="emit('close')">Cancel</AppButton>
        <AppButton variant="primary" type="submit" :disabled="!complete">Create study</AppButton>
      </template>
    </template>
  </AppDialog>
</template>

<style scoped>
fieldset {
  display: flex;
  gap: var(--space-5);
  padding: 0;
  border: 0;
}

legend {
  padding: 0 0 var(--space-1);
}

textarea {
  resize: none;
}
</style>
