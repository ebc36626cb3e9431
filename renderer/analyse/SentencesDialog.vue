<script setup lang="ts">
import { FileText } from 'lucide-vue-next';
import { computed, ref, shallowRef, watch } from 'vue';
import type { Line } from '#shared/dictionary/analysis/lines';
import DocumentViewer from '../corpus/DocumentViewer.vue';
import { useProjects } from '../projects/store';
import AppButton from '../ui/AppButton.vue';
import AppDialog from '../ui/AppDialog.vue';
import ContentVeil from '../ui/ContentVeil.vue';
import { counted, formatCount } from '../ui/counts';
import ExampleText from '../ui/ExampleText.vue';
import { useLatestAnswer } from '../ui/use-latest-answer';
import AnswerState from './AnswerState.vue';
import PageButtons from './PageButtons.vue';
import type { Sentences } from './sentences';
import { useAnalysis } from './store';

const PAGE = 50;

/** The sentences are asked for again when their `basis` changes. */
const { sentences, basis } = defineProps<{ sentences: Sentences; basis?: object }>();
defineEmits<{ close: [] }>();
defineSlots<{ default?(props: { line: Line }): unknown }>();
const projects = useProjects();
const analysis = useAnalysis();
const from = ref(0);
const opened = shallowRef<Line>();
const { answer, error, progress } = useLatestAnswer(
  'Finding the sentences',
  () => ({ from: from.value, basis }),
  (asked, controls) => sentences.ask({ from: asked.from, count: PAGE }, controls),
);
// Adding a term shortens a list of missed documents.
watch(answer, (page) => {
  if (page && from.value >= page.total) from.value = 0;
});

const summary = computed(() => {
  const { total = 0, negated = 0 } = answer.value ?? {};
  if (negated === 0) return counted(total, sentences.noun);
  return analysis.countNegated
    ? `${counted(total, 'hit')}, ${formatCount(negated)} of them negated`
    : `${counted(total - negated, 'hit')}, and ${formatCount(negated)} negated and not counted`;
});
</script>

<template>
  <AppDialog :title="sentences.title" :description="sentences.description" wide read-only @close="$emit('close')">
    <AnswerState v-if="!answer" :error :progress />
    <template v-else>
      <div class="row wrap">
        <p class="grow number" role="status">{{ summary }}</p>
        <label v-if="answer.negated" class="row">
          <input v-model="analysis.countNegated" type="checkbox" /> Count negated hits
        </label>
        <PageButtons v-model="from" :total="answer.total" :size="PAGE" />
      </div>
      <ContentVeil :notice="projects.current?.contentNotice" :subject="sentences.title">
        <ul :key="from" tabindex="0" aria-label="Sentences">
          <li v-for="line in answer.lines" :key="`${line.document} ${line.start}`">
            <div class="grow stack">
              <ExampleText v-if="line.excerpt.match" :example="line.excerpt" />
              <p v-else dir="auto" class="opening">{{ line.excerpt.after }}</p>
              <div class="row wrap small muted">
                <span v-if="line.given">
                  Labelled <bdi>{{ line.label }}</bdi>, given <bdi>{{ line.given.join(', ') || 'no category' }}</bdi>
                </span>
                <span v-if="line.negated.length > 0" class="negated"
                  >Negated: <bdi>{{ line.negated.join(', ') }}</bdi></span
                >
                <slot :line />
              </div>
            </div>
            <AppButton variant="quiet" :icon="FileText" :label="`Open ${line.id}`" @click="opened = line" />
          </li>
        </ul>
      </ContentVeil>
    </template>
    <DocumentViewer
      v-if="opened"
      :document="opened.document"
      :start="opened.start"
      :entries="analysis.counting?.entries"
      @close="opened = undefined"
    />
  </AppDialog>
</template>

<style scoped>
ul {
  height: 58vh;
  overflow-y: auto;
  border-top: 1px solid var(--border);
}

li {
  display: flex;
  align-items: start;
  gap: var(--space-3);
  padding: var(--space-2) 2px;
  border-bottom: 1px solid var(--border);
}

.opening {
  overflow-wrap: anywhere;
}

.negated {
  padding-inline: 6px;
  border-radius: var(--radius);
  background: var(--danger-soft);
  color: var(--danger);
}
</style>
