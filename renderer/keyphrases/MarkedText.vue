<script setup lang="ts">
import { useEventListener } from '@vueuse/core';
import { computed } from 'vue';
import { bodyStart } from '#shared/document';
import type { ReviewedDocument } from '#shared/keyphrases/review/documents';
import { coveredPieces, isGold, type PhraseRow } from '#shared/keyphrases/review/rows';
import { selectedPhrase } from '#shared/keyphrases/review/selection';
import TextBlocks from '../corpus/TextBlocks.vue';
import { useReview } from './review-store';

/** `place` is an offset to keep in view. `select` gives the selected words, or nothing once there are none. */
const { shown } = defineProps<{ shown: ReviewedDocument; place?: number }>();
const emit = defineEmits<{ select: [phrase: string] }>();
const review = useReview();

const marked = computed(() =>
  (review.rows ?? []).filter((row) => row.verdict !== 'rejected' || row === review.current),
);
const pieces = (from: number, to: number) =>
  coveredPieces(marked.value, from, from + shown.text.slice(from, to).trimEnd().length);

const kinds = (phrases: PhraseRow[]) => ({
  gold: phrases.some(isGold),
  overlap: phrases.length > 1,
  current: phrases.some((row) => row === review.current),
});

/** Where phrases overlap, each click goes on to the next of them. */
function pick(phrases: PhraseRow[]) {
  if (!getSelection()?.isCollapsed) return;
  review.point(phrases[(phrases.findIndex((row) => row === review.current) + 1) % phrases.length].phrase);
}

function offsetOf(node: Node, offset: number): number | undefined {
  const block = (node instanceof Element ? node : node.parentElement)?.closest<HTMLElement>('[data-from]');
  if (!block) return undefined;
  const before = new Range();
  before.setStart(block, 0);
  before.setEnd(node, offset);
  return Number(block.dataset.from) + before.toString().length;
}

useEventListener(document, 'selectionchange', () => {
  const selection = getSelection();
  if (!selection?.rangeCount) return;
  const range = selection.getRangeAt(0);
  const from = offsetOf(range.startContainer, range.startOffset);
  const to = offsetOf(range.endContainer, range.endOffset);
  if (from !== undefined && to !== undefined) emit('select', from < to ? selectedPhrase(shown.text, from, to) : '');
});
</script>

<template>
  <TextBlocks v-slot="{ from, to }" class="text" :text="shown.text" :place align="nearest">
    <span :class="{ title: from < bodyStart(shown.title) }">
      <template v-for="{ start, end, phrases } in pieces(from, to)" :key="start">
        <mark
          v-if="phrases.length > 0"
          :class="kinds(phrases)"
          :aria-current="start === place"
          @click="pick(phrases)"
          >{{ shown.text.slice(start, end) }}</mark
        >
        <template v-else>{{ shown.text.slice(start, end) }}</template>
      </template>
    </span>
  </TextBlocks>
</template>

<style scoped>
.viewport.text {
  padding: var(--space-1) max(var(--space-2), (100% - 50rem) / 2) var(--space-5);
  border-radius: 0;
  background: none;
  font-size: 0.9375rem;
}

.viewport.text :deep(p) {
  line-height: 1.75;
}

.title {
  font-size: 1.125rem;
  font-weight: 600;
}

/* Marks change no width, so that the text never reflows and Arabic letters stay joined. */
mark {
  border-radius: 0;
  background: var(--accent-soft);
  text-decoration: underline dotted var(--accent) 1.5px;
  text-decoration-skip-ink: none;
  text-underline-offset: 5px;
  scroll-margin-block: 30vh;
  cursor: pointer;
}

.gold {
  background: var(--positive-soft);
  text-decoration: underline solid var(--positive) 1.5px;
}

.overlap {
  box-shadow: 0 4px 0 -1px var(--border-strong);
}

.current {
  background: var(--mark);
  box-shadow:
    0 2px var(--gold),
    0 -2px var(--gold);
}

mark[aria-current='true'] {
  outline: 2px solid var(--gold);
}
</style>
