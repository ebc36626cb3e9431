<script setup lang="ts">
import { BookOpenText } from 'lucide-vue-next';
import { computed, ref } from 'vue';
import { entriesWith } from '#shared/lexicon/editing/fold';
import { treeOf } from '#shared/lexicon/editing/glossary';
import { useLexicon } from '../../curation/store';
import EmptyState from '../../ui/EmptyState.vue';
import { leaveField } from '../../ui/fields';
import { useShortcuts } from '../../ui/shortcuts';
import SideBySide from '../../ui/SideBySide.vue';
import VirtualList from '../../ui/VirtualList.vue';
import GlossaryEntry from './GlossaryEntry.vue';

const lexicon = useLexicon();
const tree = computed(() => treeOf(entriesWith(lexicon.saved, 'seed', 'accepted')));
const chosen = ref<string>();
const cursor = computed(() =>
  Math.max(
    0,
    tree.value.findIndex(({ entry }) => entry.term === chosen.value),
  ),
);
const step = (rows: number) => () =>
  (chosen.value = tree.value.at(Math.max(0, cursor.value + rows))?.entry.term ?? chosen.value);

useShortcuts('Glossary', [
  { keys: ['ArrowDown', 'KeyJ'], label: 'Next term', repeats: true, run: step(1) },
  { keys: ['ArrowUp', 'KeyK'], label: 'Previous term', repeats: true, run: step(-1) },
]);
</script>

<template>
  <SideBySide v-if="tree.length > 0" columns="clamp(260px, 32%, 460px) minmax(0, 1fr)">
    <section aria-label="Tree">
      <VirtualList
        v-slot="{ item, index }"
        role="tree"
        aria-label="Terms under their broader terms"
        :aria-activedescendant="`branch-${cursor}`"
        :items="tree"
        :row-height="32"
        :active="cursor"
      >
        <div
          :id="`branch-${index}`"
          class="row branch"
          role="treeitem"
          :aria-level="item.depth + 1"
          :aria-selected="index === cursor"
          :style="{ paddingInlineStart: `${8 + 20 * item.depth}px` }"
          @click="chosen = item.entry.term"
        >
          <span class="grow truncate"
            ><bdi>{{ item.entry.term }}</bdi></span
          >
          <span v-if="item.entry.definition" class="muted small">defined</span>
        </div>
      </VirtualList>
    </section>
    <GlossaryEntry
      :key="tree[cursor].entry.term"
      :entry="tree[cursor].entry"
      @focusin="step(0)()"
      @keydown.esc.prevent="leaveField"
    />
  </SideBySide>
  <EmptyState v-else :icon="BookOpenText" title="No accepted terms yet">
    Accept terms in Terms or Curate. Here each gets a definition, an example and its broader terms.
  </EmptyState>
</template>

<style scoped>
.branch {
  margin-inline: var(--space-2);
  padding-inline-end: var(--space-2);
  border-radius: var(--radius);
  cursor: default;
}

.branch:hover {
  background: var(--surface-hover);
}

.branch[aria-selected='true'] {
  background: var(--accent-soft);
  font-weight: 600;
}
</style>
