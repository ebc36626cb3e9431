<script setup lang="ts">
import { ref } from 'vue';
import type { ResultsOf } from '#shared/ratings/gold/results';
import { curator } from '../../frame/preferences';
import { useProjects } from '../../projects/store';
import { useGold } from '../../rate/gold-store';
import { useStudies } from '../../rate/store';
import AppButton from '../../ui/AppButton.vue';
import AppDialog from '../../ui/AppDialog.vue';
import ContentVeil from '../../ui/ContentVeil.vue';
import { counted } from '../../ui/counts';
import ExampleText from '../../ui/ExampleText.vue';

/** Adjudicates the item at `place`. */
const { results, place } = defineProps<{ results: ResultsOf<'categories'>; place: number }>();
const emit = defineEmits<{ close: [] }>();
const gold = useGold();
const projects = useProjects();
const study = useStudies().current;
const { id: itemId = '', examples = [], source: from } = study?.items[place] ?? {};
const source = study?.documents.find(({ id }) => id === from?.documentId);
const { question, annotators, comments } = results.table;
const several = question.kind === 'categories' && question.several;
const coded = results.terms[place];
const said = comments.filter(({ shown }) => shown[0] === place);
const none = results.labels.length - 1;

const chosen = ref(coded.categories ?? undefined);
const reason = ref(coded.adjudication?.reason ?? '');
const isChosen = (at: number) =>
  at === none ? chosen.value?.length === 0 : chosen.value?.includes(results.labels[at]);

function toggle(at: number) {
  const wanted = (other: number) =>
    other === at ? !several || !isChosen(at) : several && at !== none && isChosen(other);
  chosen.value = results.labels.filter((_, other) => other !== none && wanted(other));
}

async function save() {
  await gold.record({ kind: 'labelling', itemId, categories: [...(chosen.value ?? [])], reason: reason.value });
  emit('close');
}

async function withdraw() {
  await gold.record({ kind: 'withdrawal', itemId });
  emit('close');
}
</script>

<template>
  <AppDialog
    :title="coded.term"
    description="Your decision overrules the answers, and leaves the agreement as it is."
    action="Record"
    :incomplete="!chosen"
    @close="emit('close')"
    @submit="save"
  >
    <ContentVeil v-if="source || examples.length > 0" :notice="projects.current?.contentNotice" :subject="coded.term">
      <div class="text" tabindex="0">
        <h3 v-if="source?.title" dir="auto">{{ source.title }}</h3>
        <p v-if="source" dir="auto">{{ source.text }}</p>
        <ExampleText v-for="(example, index) in examples" :key="index" :example />
      </div>
    </ContentVeil>
    <p v-for="({ annotator, text }, index) in said" :key="index">
      <bdi class="muted">{{ annotators[annotator] }}</bdi>: <bdi>{{ text }}</bdi>
    </p>
    <div role="group" aria-label="Categories">
      <label v-for="(label, at) in results.labels" :key="at" class="row">
        <input :type="several ? 'checkbox' : 'radio'" name="category" :checked="isChosen(at)" @change="toggle(at)" />
        <bdi>{{ label }}</bdi> <span class="muted small">{{ counted(coded.votes[at], 'vote') }}</span>
      </label>
    </div>
    <label class="field"
      >Reason <input v-model.trim="reason" class="input" dir="auto" maxlength="500" pattern=".*\S.*" required
    /></label>
    <label class="field"
      >Decided by <input v-model.trim="curator" class="input" dir="auto" maxlength="120" required
    /></label>
    <template #actions><AppButton v-if="coded.adjudication" @click="withdraw">Withdraw</AppButton></template>
  </AppDialog>
</template>

<style scoped>
.text {
  display: grid;
  gap: var(--space-2);
  min-height: 80px;
  max-height: 200px;
  overflow: auto;
  white-space: pre-line;
}
</style>
