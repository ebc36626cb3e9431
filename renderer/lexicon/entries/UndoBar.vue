<script setup lang="ts">
import { useLexicon } from '../../curation/store';
import { undoShortcuts, useShortcuts } from '../../ui/shortcuts';
import LastStep from './LastStep.vue';

const lexicon = useLexicon();

useShortcuts('Lexicon', undoShortcuts(lexicon.undo, lexicon.redo));
</script>

<template>
  <footer class="row"><LastStep @undo="lexicon.undo" /></footer>
</template>

<style scoped>
footer {
  flex: none;
  padding: var(--space-1) var(--space-2) var(--space-1) var(--space-4);
  border-top: 1px solid var(--border);
}
</style>
