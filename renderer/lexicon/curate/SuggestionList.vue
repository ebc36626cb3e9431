<script setup lang="ts">
import { Check, SquareCheck, X } from 'lucide-vue-next';
import { onUnmounted } from 'vue';
import type { Status } from '#shared/lexicon/editing/events';
import { useQueue } from '../../curation/queue-store';
import { formatCount } from '../../ui/counts';
import VirtualList from '../../ui/VirtualList.vue';
import CategoryDot from '../entries/CategoryDot.vue';

const queue = useQueue();
const isCurrent = (index: number) => index === queue.cursor && queue.inspected === undefined;
const isTarget = (index: number) =>
  queue.selected.length > 0 ? queue.isSelected(queue.rows[index].term) : isCurrent(index);
const leave = () => (queue.hovered = -1);
onUnmounted(leave);

function click(index: number, { shiftKey, ctrlKey, metaKey }: MouseEvent) {
  if (shiftKey) {
    queue.selectTo(index);
    return;
  }
  if (ctrlKey || metaKey) queue.toggle(index);
  else queue.clear();
  queue.moveTo(index);
}

async function decide(index: number, status: Status) {
  queue.clear();
  queue.moveTo(index);
  await queue.decide(status);
}
</script>

<template>
  <VirtualList
    v-slot="{ item, index }"
    class="list"
    role="listbox"
    aria-label="Suggestions"
    aria-multiselectable="true"
    :aria-busy="queue.progress !== undefined"
    :aria-activedescendant="`suggestion-${queue.cursor}`"
    :items="queue.rows"
    :row-height="32"
    :active="queue.cursor"
    @pointerleave="leave"
  >
    <div
      :id="`suggestion-${index}`"
      :class="['row', 'suggestion', { current: isCurrent(index) }]"
      role="option"
      :aria-selected="isTarget(index)"
      :aria-posinset="index + 1"
      :aria-setsize="queue.rows.length"
      @click="click(index, $event)"
      @pointerenter="queue.hovered = index"
    >
      <SquareCheck v-if="queue.isSelected(item.term)" class="ticked" aria-hidden="true" />
      <span class="term truncate" :title="item.term"
        ><bdi>{{ item.term }}</bdi></span
      >
      <span v-if="item.spellingOf" class="aside muted small truncate" dir="auto">{{ item.spellingOf }}</span>
      <span
        v-else-if="item.spellings?.length"
        class="aside muted small truncate"
        dir="auto"
        :title="item.spellings.join(', ')"
        >+ {{ item.spellings.join(', ') }}</span
      >
      <span v-if="item.category" class="row aside muted small"
        ><CategoryDot :name="item.category" /><span class="truncate" dir="auto">{{ item.category }}</span></span
      >
      <span v-if="item.trend" class="trend small">{{ item.trend }}</span>
      <span v-if="$slots.default" class="count"><slot :item /></span>
      <span
        v-else-if="item.newDocuments !== undefined"
        class="count muted small number"
        title="Documents that it would add"
        >+{{ formatCount(item.newDocuments) }}</span
      >
      <span v-else-if="item.count" class="count muted small number" title="Uses in the corpus">{{
        formatCount(item.count)
      }}</span>
      <!-- For the mouse alone: an option cannot hold buttons, and the evidence pane has real ones. -->
      <span class="quick" aria-hidden="true">
        <span class="accept" title="Accept" @click.stop="decide(index, 'accepted')"><Check /></span>
        <span class="reject" title="Reject" @click.stop="decide(index, 'rejected')"><X /></span>
      </span>
    </div>
  </VirtualList>
</template>

<style scoped>
.list:focus-visible {
  outline: none;
}

.suggestion {
  margin-inline: var(--space-2);
  padding-inline: var(--space-2);
  border-radius: var(--radius);
  cursor: default;
  user-select: none;
}

.suggestion:hover {
  background: var(--surface-hover);
}

.suggestion[aria-selected='true'] {
  background: var(--accent-soft);
}

.suggestion.current {
  box-shadow: inset 3px 0 var(--accent);
  padding-inline-start: var(--space-3);
  font-weight: 600;
}

.list:focus-visible .current {
  outline: 1px solid var(--accent);
  outline-offset: -1px;
}

.ticked {
  color: var(--accent);
}

.term {
  margin-inline-end: auto;
}

/* It takes only the room that the term leaves, down to its first sign. */
.aside {
  flex: 1;
  justify-content: end;
  min-width: 1.6em;
  font-weight: 400;
  text-align: right;
}

.trend {
  padding-inline: 6px;
  border-radius: 9px;
  background: var(--warning-soft);
  color: var(--warning);
  font-weight: 500;
}

.quick,
.suggestion:hover .count {
  display: none;
}

.suggestion:hover .quick {
  display: flex;
  margin-inline-end: -4px;
}

.quick span {
  display: grid;
  padding: 5px;
  border-radius: var(--radius);
  cursor: pointer;
}

.quick span:hover {
  background: var(--surface-hover);
}

.accept {
  color: var(--positive);
}

.reject {
  color: var(--danger);
}
</style>
