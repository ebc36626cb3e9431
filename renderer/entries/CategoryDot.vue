<script setup lang="ts">
import { useLexicon } from '../lexicon/store';

defineProps<{ name: string }>();
const lexicon = useLexicon();
</script>

<template>
  <span class="dot" :style="{ background: lexicon.saved.categories.get(name)?.color }" />
</template>

<style scoped>
.dot {
  flex: none;
  width: 9px;
  height: 9px;
  border-radius: 50%;
  background: var(--border-strong);
}
</style>
