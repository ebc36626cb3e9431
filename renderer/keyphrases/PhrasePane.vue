<script setup lang="ts">
import { computed, useTemplateRef, watchPostEffect } from 'vue';
import { STATUSES } from '../curation/statuses';
import AppButton from '../ui/AppButton.vue';
import { formatCount } from '../ui/counts';
import InlineNotice from '../ui/InlineNotice.vue';
import KeyHint from '../ui/KeyHint.vue';
import ProgressBar from '../ui/ProgressBar.vue';
import UndoButtons from '../ui/UndoButtons.vue';
import { useKeyphraseDecisions } from './decision-store';
import MethodOffer from './MethodOffer.vue';
import { useKeyphraseModels } from './model-store';
import RankerMenu from './RankerMenu.vue';
import { useReview } from './review-store';

const LIMITS = [5, 10, 15, 20, 30, 50];
const VERDICTS = [
  { verdict: 'rejected', verb: 'Reject', key: 'R' },
  { verdict: 'accepted', verb: 'Accept', key: 'A' },
] as const;

const review = useReview();
const models = useKeyphraseModels();
const decisions = useKeyphraseDecisions();
const list = useTemplateRef<HTMLElement>('list');
const own = computed(() => review.rows?.filter((row) => row.own) ?? []);
const firstUnranked = computed(() => review.rows?.findIndex(({ rank }) => rank === undefined));

watchPostEffect(() => review.current && list.value?.children[review.cursor].scrollIntoView({ block: 'nearest' }));
defineExpose({ focus: () => list.value?.focus() });
</script>

<template>
  <section aria-label="Phrases">
    <div class="row bar">
      <RankerMenu class="grow" />
      <select v-model="review.limit" class="input" aria-label="Phrases to list" @change="list?.focus()">
        <option v-for="limit in LIMITS" :key="limit" :value="limit">Top {{ limit }}</option>
      </select>
    </div>
    <MethodOffer :method="models.ranker.choice.method" class="offer" />
    <InlineNotice v-if="review.error" class="note">{{ review.error }}</InlineNotice>
    <div v-if="review.progress" class="field note waiting muted small">
      {{ review.progress.stage }}
      <ProgressBar :label="review.progress.stage" :fraction="review.progress.fraction" />
    </div>
    <p v-else-if="review.rows?.length === 0 && !review.error && !models.ranker.lacksModel" class="note muted">
      The method found no phrase here. Select words in the text to add one.
    </p>
    <div
      ref="list"
      class="viewport"
      role="listbox"
      aria-label="Phrases"
      tabindex="0"
      :aria-busy="!review.rows"
      :aria-activedescendant="review.current && `phrase-${review.cursor}`"
    >
      <div
        v-for="(row, index) in review.rows"
        :id="`phrase-${index}`"
        :key="row.key"
        :class="['row', 'phrase', row.verdict, { apart: index > 0 && index === firstUnranked }]"
        role="option"
        :aria-selected="index === review.cursor"
        @click="review.point(row.phrase)"
      >
        <span
          class="rank muted small number"
          :title="row.score === undefined ? undefined : `Score ${row.score.toPrecision(3)}`"
          >{{ row.rank }}</span
        >
        <span class="grow"
          ><bdi>{{ row.phrase }}</bdi></span
        >
        <span v-if="row.own" class="tag small" title="It came with the document">gold</span>
        <span class="muted small number">{{
          row.starts.length > 0 ? `${formatCount(row.starts.length)}×` : 'absent'
        }}</span>
        <span class="verdict">
          <component
            :is="STATUSES[row.verdict].icon"
            v-if="row.verdict"
            role="img"
            :aria-label="STATUSES[row.verdict].label"
            :style="{ color: STATUSES[row.verdict].color }"
          />
        </span>
      </div>
    </div>
    <p v-if="own.length > 0" class="note muted small number">
      Gold phrases: {{ own.length }} · in the text: {{ own.filter(({ starts }) => starts.length > 0).length }} · ranked:
      {{ own.filter(({ rank }) => rank).length }}
    </p>
    <div class="row bar actions">
      <UndoButtons :steps="decisions.review" @undo="review.revisit('undo')" @redo="review.revisit('redo')" />
      <span class="grow" />
      <AppButton
        v-for="{ verdict, verb, key } in VERDICTS"
        :key
        :style="{ color: STATUSES[verdict].color }"
        :aria-keyshortcuts="key"
        :disabled="!review.current"
        @click="review.decide(verdict)"
      >
        {{ verb }} <KeyHint :name="`Key${key}`" aria-hidden="true" />
      </AppButton>
    </div>
  </section>
</template>

<style scoped>
.bar {
  gap: var(--space-1);
  padding: var(--space-2);
  border-bottom: 1px solid var(--border);
}

.actions {
  flex-wrap: wrap;
  border-top: 1px solid var(--border);
  border-bottom: 0;
}

@media (width < 1100px) {
  .actions :deep(kbd) {
    display: none;
  }
}

.offer {
  border-top: 0;
}

.note {
  margin: var(--space-2) var(--space-3);
}

/* Most rankings come at once, and a bar that flashed for each document would distract. */
.waiting {
  animation: appear 0.3s step-end;
}

@keyframes appear {
  from {
    opacity: 0;
  }
}

.viewport {
  padding: var(--space-1) var(--space-2);
  outline: none;
}

.phrase {
  padding: 5px var(--space-2);
  border-radius: var(--radius);
  overflow-wrap: anywhere;
  cursor: default;
}

.phrase:hover {
  background: var(--surface-hover);
}

.phrase[aria-selected='true'] {
  background: var(--accent-soft);
  box-shadow: inset 3px 0 var(--accent);
}

.viewport:focus-visible [aria-selected='true'] {
  outline: 1px solid var(--accent);
  outline-offset: -1px;
}

.apart {
  position: relative;
  margin-top: var(--space-6);
}

.apart::before {
  content: 'Not in this ranking';
  position: absolute;
  inset: auto 0 100%;
  padding: var(--space-1) var(--space-2);
  border-top: 1px solid var(--border);
  color: var(--text-muted);
  font-size: var(--text-sm);
}

.rejected bdi {
  color: var(--text-muted);
  text-decoration: line-through;
}

.rank,
.verdict {
  display: grid;
  flex: none;
  justify-content: end;
  width: 16px;
}

.tag {
  padding-inline: 6px;
  border-radius: 9px;
  background: var(--positive-soft);
  color: var(--positive);
}
</style>
