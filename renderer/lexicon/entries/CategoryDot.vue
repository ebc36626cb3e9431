<script setup lang="ts">
import { useLexicon } from '../../curation/store';
import ColorDot from '../../ui/ColorDot.vue';

defineProps<{ name: string }>();
const lexicon = useLexicon();
</script>

<template>
  <ColorDot :color="lexicon.saved.categories.get(name)?.color ?? 'var(--border-strong)'" />
</template>
