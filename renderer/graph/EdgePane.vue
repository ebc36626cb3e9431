<script setup lang="ts">
import { computed, shallowRef } from 'vue';
import type { SharedSentence } from '#shared/graph/term-graph';
import DocumentViewer from '../corpus/DocumentViewer.vue';
import { useCorpus } from '../corpus/store';
import { call } from '../engine';
import { useProjects } from '../projects/store';
import ContentVeil from '../ui/ContentVeil.vue';
import { counted } from '../ui/counts';
import InlineNotice from '../ui/InlineNotice.vue';
import { useAnswer } from '../ui/use-answer';

const SENTENCES = 30;

const { ends } = defineProps<{ ends: [string, string] }>();
const projects = useProjects();
const corpus = useCorpus();
const { answer: found, error } = useAnswer(
  'Finding sentences',
  () => corpus.corpus && { corpus: corpus.corpus, terms: ends, limit: SENTENCES },
  (request, controls) => call('sharedSentences', request, controls),
);
const opened = shallowRef<SharedSentence>();

const summary = computed(() => {
  if (!found.value) return 'Finding sentences…';
  const { total, isSample } = found.value;
  const where = isSample ? ' of the sample' : '';
  if (total === 0) return `They are used alike, but never in the same sentence${where}.`;
  return `Together in ${counted(total, 'sentence')}${where}${total > SENTENCES ? `; here are ${SENTENCES}` : ''}`;
});
</script>

<template>
  <section aria-label="Edge">
    <div aria-live="polite">
      <h2>
        <bdi>{{ ends[0] }}</bdi> <span class="muted">and</span> <bdi>{{ ends[1] }}</bdi>
      </h2>
      <InlineNotice v-if="error">{{ error }}</InlineNotice>
      <p v-else class="muted small">{{ summary }}</p>
    </div>
    <ContentVeil v-if="found?.total" :notice="projects.current?.contentNotice" :subject="ends[0]" keyed>
      <ul aria-label="Sentences">
        <li v-for="(sentence, place) in found.sentences" :key="place">
          <button dir="auto" title="Open the document" @click="opened = sentence">
            <component
              :is="marked ? 'mark' : 'span'"
              v-for="({ text, marked }, index) in sentence.pieces"
              :key="index"
              >{{ text }}</component
            >
          </button>
        </li>
      </ul>
    </ContentVeil>
    <DocumentViewer
      v-if="opened"
      :document="opened.document"
      :term="ends[0]"
      :start="opened.start"
      @close="opened = undefined"
    />
  </section>
</template>

<style scoped>
button {
  width: 100%;
  text-align: start;
  padding: var(--space-2) 0;
  border-top: 1px solid var(--border);
}
</style>
