<script setup lang="ts">
import { Check, X } from 'lucide-vue-next';
import { useTemplateRef } from 'vue';
import { phrasesWith } from '#shared/keyphrases/review/decisions';
import DocumentBrowser from '../corpus/DocumentBrowser.vue';
import { useCorpus } from '../corpus/store';
import { formatCount } from '../ui/counts';
import ProgressBar from '../ui/ProgressBar.vue';
import { undoShortcuts, useShortcuts } from '../ui/shortcuts';
import SideBySide from '../ui/SideBySide.vue';
import PhrasePane from './PhrasePane.vue';
import { useReview } from './review-store';
import TextPane from './TextPane.vue';

const corpus = useCorpus();
const review = useReview();
const browser = useTemplateRef<{ step: (by: number) => void }>('browser');
const phrases = useTemplateRef<{ focus: () => void }>('phrases');
const turn = (by: number) => browser.value?.step(by);

useShortcuts('Keyphrases', [
  { keys: ['KeyA'], label: 'Accept the phrase', run: () => review.decide('accepted') },
  { keys: ['KeyR'], label: 'Reject the phrase', run: () => review.decide('rejected') },
  ...undoShortcuts(
    () => review.revisit('undo'),
    () => review.revisit('redo'),
  ),
  { keys: ['ArrowDown', 'KeyJ'], label: 'Next phrase', repeats: true, run: () => review.step(1) },
  { keys: ['ArrowUp', 'KeyK'], label: 'Previous phrase', repeats: true, run: () => review.step(-1) },
  { keys: ['ArrowRight', 'KeyN'], label: 'Next document', repeats: true, run: () => turn(1) },
  { keys: ['ArrowLeft', 'KeyP'], label: 'Previous document', repeats: true, run: () => turn(-1) },
]);
</script>

<template>
  <SideBySide columns="clamp(200px, 23%, 380px) minmax(0, 1fr) clamp(260px, 30%, 440px)">
    <div class="documents">
      <DocumentBrowser
        ref="browser"
        v-slot="{ listed }"
        v-model="review.document"
        class="grow"
        titles
        @open="phrases?.focus()"
      >
        <span v-if="review.verdictsOn(listed.document)" class="tally number">
          <Check role="img" aria-label="accepted" />{{
            phrasesWith(review.verdictsOn(listed.document), 'accepted').length
          }}
          <X role="img" aria-label="rejected" />{{ phrasesWith(review.verdictsOn(listed.document), 'rejected').length }}
        </span>
        <span v-else />
      </DocumentBrowser>
      <div v-if="corpus.summary" class="field progress muted small number">
        {{ formatCount(review.reviewed) }} of {{ formatCount(corpus.summary.documents) }} reviewed
        <ProgressBar label="Documents reviewed" :fraction="review.reviewed / corpus.summary.documents" />
      </div>
    </div>
    <TextPane @turn="turn" @done="phrases?.focus()" />
    <PhrasePane ref="phrases" />
  </SideBySide>
</template>

<style scoped>
.documents :deep([role='option'][aria-selected='true']) {
  background: var(--accent-soft);
  box-shadow: inset 3px 0 var(--accent);
}

.tally {
  display: flex;
  align-items: center;
  gap: 2px;
  color: var(--text);
}

.tally .lucide {
  width: 12px;
  color: var(--positive);
}

.tally .lucide + .lucide {
  color: var(--danger);
}

.progress {
  padding: var(--space-2) var(--space-4) var(--space-3);
  border-top: 1px solid var(--border);
}
</style>
