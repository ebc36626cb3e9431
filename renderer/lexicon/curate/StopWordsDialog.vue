<script setup lang="ts">
import { X } from 'lucide-vue-next';
import { computed, ref, shallowRef, watchEffect } from 'vue';
import type { StopWord } from '#shared/lexicon/dske/stop-words';
import { sameText, splitTypedList } from '#shared/text/typed-list';
import { useCorpus } from '../../corpus/store';
import { useMethods } from '../../curation/methods-store';
import { call } from '../../engine';
import { useProjects } from '../../projects/store';
import AppButton from '../../ui/AppButton.vue';
import AppDialog from '../../ui/AppDialog.vue';
import { counted } from '../../ui/counts';
import InlineNotice from '../../ui/InlineNotice.vue';
import ProgressBar from '../../ui/ProgressBar.vue';
import { useAnswer } from '../../ui/use-answer';
import VirtualList from '../../ui/VirtualList.vue';

const { method } = defineProps<{ method: string }>();
const emit = defineEmits<{ close: [] }>();
const projects = useProjects();
const corpus = useCorpus();
const UNEDITED = { addStopWords: [], removeStopWords: [] };
/** Saved only at the end, since each change of the list makes the method train again. */
const edits = shallowRef(projects.current?.stopWords ?? UNEDITED);
const stopShare = useMethods().optionsOf('lexicon', method).stopShare as number | undefined;
const typed = ref('');

const { answer, error, progress } = useAnswer(
  'Finding stop words',
  () => corpus.corpus && { corpus: corpus.corpus, contrasts: corpus.contrasts, options: { stopShare, ...edits.value } },
  (request, controls) => call('listStopWords', request, controls),
);
/** The last list stays in view, and scrolled, while the next is fetched. */
const listed = shallowRef<StopWord[]>();
watchEffect(() => (listed.value = answer.value?.toSorted((a, b) => Number(b.added) - Number(a.added)) ?? listed.value));
const isEdited = computed(() => edits.value.addStopWords.length + edits.value.removeStopWords.length > 0);
const without = (list: string[], words: string[]) => list.filter((each) => !words.some((word) => sameText(word, each)));

function add() {
  const words = splitTypedList(typed.value);
  const { addStopWords, removeStopWords } = edits.value;
  edits.value = {
    addStopWords: [...without(addStopWords, words), ...words],
    removeStopWords: without(removeStopWords, words),
  };
  typed.value = '';
}

function remove({ word, added }: StopWord) {
  const { addStopWords, removeStopWords } = edits.value;
  edits.value = {
    addStopWords: without(addStopWords, [word]),
    removeStopWords: added ? removeStopWords : [...removeStopWords, word],
  };
}

async function save() {
  add();
  await projects.change({ stopWords: edits.value });
  emit('close');
}
</script>

<template>
  <AppDialog
    title="Stop words"
    description="Words that the corpus and its contrasts all use evenly. The method never suggests them."
    @close="emit('close')"
    @submit="add"
  >
    <div class="row">
      <input
        v-model="typed"
        class="input grow"
        dir="auto"
        aria-label="Words to add"
        placeholder="Words, with commas between them"
      />
      <AppButton type="submit" :disabled="!typed.trim()">Add</AppButton>
    </div>
    <InlineNotice v-if="error">{{ error }}</InlineNotice>
    <div v-else-if="listed" class="words">
      <VirtualList v-slot="{ item }" role="list" aria-label="Stop words" :items="listed" :row-height="32">
        <div class="row word" role="listitem">
          <span class="grow truncate"
            ><bdi>{{ item.word }}</bdi></span
          >
          <span class="muted small number">{{ item.added ? 'added · ' : '' }}{{ counted(item.count, 'use') }}</span>
          <AppButton variant="quiet" :icon="X" :label="`Remove ${item.word}`" @click="remove(item)" />
        </div>
      </VirtualList>
    </div>
    <ProgressBar v-else-if="progress" :label="progress.stage" :fraction="progress.fraction" />
    <template #actions>
      <span class="grow muted small">{{ listed && counted(listed.length, 'word') }}</span>
      <AppButton variant="quiet" :disabled="!isEdited" @click="edits = UNEDITED">Reset</AppButton>
      <AppButton @click="emit('close')">Cancel</AppButton>
      <AppButton variant="primary" @click="save">Save</AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
.words {
  display: flex;
  height: min(320px, 45vh);
  border: 1px solid var(--border);
  border-radius: var(--radius);
}

.word {
  padding-inline-start: var(--space-3);
}
</style>
