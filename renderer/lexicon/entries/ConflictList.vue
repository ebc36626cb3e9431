<script setup lang="ts">
import { Circle, CircleCheck } from 'lucide-vue-next';
import { FIELD_LABELS, shownField } from '#shared/lexicon/editing/diff';
import type { Omission } from '#shared/lexicon/editing/omissions';
import AppButton from '../../ui/AppButton.vue';
import VirtualList from '../../ui/VirtualList.vue';

export type Side = 'mine' | 'theirs';
const SIDES = { mine: 'Keep mine', theirs: 'Take theirs' };
const ROW_HEIGHT = 64;

/** A conflict has the shape of an omission in which both sides have the term. */
const { conflicts, choices, unchosen } = defineProps<{
  title: string;
  conflicts: Omission[];
  choices: ReadonlyMap<Omission, Side>;
  /** The side that wins until one is chosen. */
  unchosen?: Side;
}>();
const emit = defineEmits<{ choose: [conflict: Omission, side: Side] }>();

const chosen = (conflict: Omission) => choices.get(conflict) ?? unchosen;

function position(conflict: Omission, side: Side) {
  const entry = conflict[side];
  if (!entry) return 'Not in the lexicon';
  return conflict.fields.map((field) => `${FIELD_LABELS[field]}: ${shownField(entry, field)}`).join('\n');
}

function chooseAll(side: Side) {
  for (const conflict of conflicts) emit('choose', conflict, side);
}
</script>

<template>
  <div class="conflicts column">
    <div class="line">
      <span />
      <AppButton v-for="(label, side) in SIDES" :key="side" @click="chooseAll(side)">{{ label }} for all</AppButton>
    </div>
    <VirtualList v-slot="{ item }" role="list" :aria-label="title" growing :items="conflicts" :row-height="ROW_HEIGHT">
      <div class="line" role="listitem">
        <h3>
          <bdi>{{ item.term }}</bdi>
        </h3>
        <button
          v-for="(label, side) in SIDES"
          :key="side"
          type="button"
          class="row side"
          :aria-label="`${label} for ${item.term}. ${position(item, side)}`"
          :aria-pressed="chosen(item) === side"
          @click="emit('choose', item, side)"
        >
          <component :is="chosen(item) === side ? CircleCheck : Circle" aria-hidden="true" />
          <span class="grow">
            <span class="position" dir="auto">{{ position(item, side) }}</span>
            <span class="author truncate muted small"
              >{{ side === 'mine' ? 'Mine' : 'Theirs' }}{{ item[side]?.author && `, by ${item[side]?.author}` }}</span
            >
          </span>
        </button>
      </div>
    </VirtualList>
  </div>
</template>

<style scoped>
.conflicts {
  min-height: 0;
}

[role='list'] {
  flex: auto;
}

.line {
  display: grid;
  grid-template-columns: minmax(0, 1fr) repeat(2, minmax(0, 2fr));
  gap: var(--space-2);
  padding-block: 3px;
}

h3 {
  align-self: center;
  overflow-wrap: anywhere;
}

.side {
  padding: var(--space-2) var(--space-3);
  border: 1px solid var(--border-strong);
  border-radius: var(--radius);
  text-align: start;
}

.side[aria-pressed='true'] {
  border-color: var(--accent);
  background: var(--accent-soft);
}

.position {
  display: block;
  overflow-wrap: anywhere;
  white-space: pre-wrap;
}

.author {
  display: block;
}
</style>
