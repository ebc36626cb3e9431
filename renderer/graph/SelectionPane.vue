<script setup lang="ts">
import { Check, X } from 'lucide-vue-next';
import { computed } from 'vue';
import { isInLexicon } from '#shared/lexicon/editing/events';
import { STATUSES } from '../curation/statuses';
import AppButton from '../ui/AppButton.vue';
import { counted } from '../ui/counts';
import KeyHint from '../ui/KeyHint.vue';
import { useColouring } from './colouring-store';
import { useGraphSelection } from './selection-store';
import { useGraph } from './store';

const graph = useGraph();
const selection = useGraphSelection();
const colouring = useColouring();
const node = computed(() => graph.nodeOf.get(selection.only ?? ''));
const status = computed(() => node.value && colouring.statusOf(node.value.term));
const summary = computed(() => {
  if (!node.value) return `${selection.undecided.length} undecided. Earlier decisions stay as they are.`;
  return `${status.value ? STATUSES[status.value].label : 'Suggested'} · ${counted(node.value.count, 'use')}`;
});
const isSettled = computed(() => !node.value && selection.undecided.length === 0);
</script>

<template>
  <section aria-label="Selection">
    <div aria-live="polite">
      <h2>
        <bdi>{{ node?.term ?? counted(selection.terms.size, 'term') }}</bdi>
      </h2>
      <p class="muted small">{{ summary }}</p>
    </div>
    <div class="actions">
      <AppButton
        :icon="Check"
        :disabled="isSettled || (status && isInLexicon(status))"
        @click="selection.decide('accepted')"
        >Accept <KeyHint name="KeyA" aria-hidden="true"
      /></AppButton>
      <AppButton :icon="X" :disabled="isSettled || status === 'rejected'" @click="selection.decide('rejected')"
        >Reject <KeyHint name="KeyR" aria-hidden="true"
      /></AppButton>
      <AppButton title="Select the whole community" @click="selection.selectCommunity"
        >Community <KeyHint name="KeyC" aria-hidden="true"
      /></AppButton>
      <AppButton v-if="node" title="Add its neighbours from the corpus" @click="selection.expand"
        >Expand <KeyHint name="KeyE" aria-hidden="true"
      /></AppButton>
    </div>
    <template v-if="node">
      <ul v-if="graph.links.get(node.term)?.size" aria-label="Neighbours">
        <li v-for="[term, strength] in graph.links.get(node.term)" :key="term">
          <button class="row neighbour" title="Show the sentences" @click="selection.selectEdge(node.term, term)">
            <span class="grow truncate"
              ><bdi>{{ term }}</bdi></span
            >
            <span class="muted small number">{{ strength.toFixed(2) }}</span>
          </button>
        </li>
      </ul>
      <p v-else class="muted">It has no edge to another term here.</p>
    </template>
    <p v-else class="muted">
      <template v-for="(term, place) in selection.undecided" :key="term"
        >{{ place > 0 ? ' · ' : '' }}<bdi>{{ term }}</bdi></template
      >
    </p>
  </section>
</template>

<style scoped>
.actions {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: var(--space-2);
}

.neighbour {
  width: 100%;
  height: 26px;
  padding: 0 var(--space-1);
  border-radius: var(--radius);
  text-align: start;
}

.neighbour:hover {
  background: var(--surface-hover);
}
</style>
