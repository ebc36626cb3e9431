<script setup lang="ts">
import { Circle, CircleCheck } from 'lucide-vue-next';
import { FIELD_LABELS, fieldText } from '#shared/lexicon/editing/diff';
import type { Conflict } from '#shared/lexicon/editing/merge';
import AppButton from '../ui/AppButton.vue';
import VirtualList from '../ui/VirtualList.vue';

export type Side = 'mine' | 'theirs';
const SIDES = { mine: 'Keep mine', theirs: 'Take theirs' };
const ROW_HEIGHT = 76;

const { conflicts } = defineProps<{ conflicts: Conflict[]; choices: ReadonlyMap<Conflict, Side> }>();
const emit = defineEmits<{ choose: [conflict: Conflict, side: Side] }>();

const position = (conflict: Conflict, side: Side) =>
  conflict.fields.map((field) => `${FIELD_LABELS[field]}: ${fieldText(conflict[side], field)}`).join(' · ');

function chooseAll(side: Side) {
  for (const conflict of conflicts) emit('choose', conflict, side);
}
</script>

<template>
  <div class="conflicts">
    <div class="line">
      <span />
      <AppButton v-for="(label, side) in SIDES" :key="side" @click="chooseAll(side)">{{ label }} for all</AppButton>
    </div>
    <VirtualList v-slot="{ item }" role="list" aria-label="Conflicts" :items="conflicts" :row-height="ROW_HEIGHT">
      <div class="line" role="listitem">
        <h3>
          <bdi>{{ item.term }}</bdi>
        </h3>
        <button
          v-for="(label, side) in SIDES"
          :key="side"
          type="button"
          class="row side"
          :title="position(item, side)"
          :aria-label="`${label} for ${item.term}. ${position(item, side)}`"
          :aria-pressed="choices.get(item) === side"
          @click="emit('choose', item, side)"
        >
          <component :is="choices.get(item) === side ? CircleCheck : Circle" aria-hidden="true" />
          <span class="grow">
            <span class="position">{{ position(item, side) }}</span>
            <span class="author truncate muted small"
              >{{ side === 'mine' ? 'Mine' : 'Theirs' }}{{ item[side].author && `, by ${item[side].author}` }}</span
            >
          </span>
        </button>
      </div>
    </VirtualList>
  </div>
</template>

<style scoped>
.conflicts {
  display: flex;
  flex-direction: column;
  max-height: 56vh;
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
  padding-inline: var(--space-3);
  border: 1px solid var(--border-strong);
  border-radius: var(--radius);
  text-align: start;
}

.side[aria-pressed='true'] {
  border-color: var(--accent);
  background: var(--accent-soft);
}

.position {
  display: -webkit-box;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}

.author {
  display: block;
}
</style>
