<script setup lang="ts">
import type { CorpusTerm } from '#shared/terminology/list-terms';
import { formatCount } from '../../ui/counts';

/** A term's figures or, without a term, their headings. */
defineProps<{ term?: Partial<CorpusTerm> }>();
</script>

<template>
  <span class="figures muted small number">
    <span title="Uses in the corpus">{{ term ? formatCount(term.count ?? 0) : 'Uses' }}</span>
    <span title="Documents that use it">{{ term ? formatCount(term.documents ?? 0) : 'Documents' }}</span>
    <span title="Doublings by which its words are commoner here than in the contrast">{{
      term ? term.keyness?.toFixed(1) : 'Keyness'
    }}</span>
  </span>
</template>

<style scoped>
.figures {
  display: grid;
  flex: none;
  grid-template-columns: 44px 76px 60px;
  font-weight: 400;
  text-align: end;
}
</style>
