<script setup lang="ts">
import { CheckCheck } from 'lucide-vue-next';
import { computed } from 'vue';
import { formatCount } from '../../ui/counts';

const { range } = defineProps<{ range: [number, number]; isExhausted?: boolean }>();

/** The estimate is rough, and more digits would claim otherwise. */
const span = computed(() => [...new Set(range.map((end) => formatCount(Number(end.toPrecision(2)))))].join(' to '));
</script>

<template>
  <p v-if="isExhausted" class="row small done">
    <CheckCheck aria-hidden="true" /> A good time to stop: some {{ span }} good terms may lie far down.
  </p>
  <p v-else class="row small muted number">Probably {{ span }} good terms left</p>
</template>

<style scoped>
p {
  flex: none;
  padding: 6px var(--space-4);
  border-top: 1px solid var(--border);
}

.done {
  color: var(--positive);
}
</style>
