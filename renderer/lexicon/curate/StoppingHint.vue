<script setup lang="ts">
import { CheckCheck } from 'lucide-vue-next';
import { computed } from 'vue';
import { formatCount } from '../../ui/counts';

const { goodTermsLeft } = defineProps<{ goodTermsLeft: number }>();

/** With fewer good terms than this to come, reading on costs more than it brings. */
const FEW = 3;
/** The estimate is rough, and more digits would claim otherwise. */
const rounded = computed(() => formatCount(Number(goodTermsLeft.toPrecision(2))));
</script>

<template>
  <p v-if="goodTermsLeft < FEW" class="row small done">
    <CheckCheck aria-hidden="true" /> Few good terms are left: a good time to stop.
  </p>
  <p v-else class="row small muted number">About {{ rounded }} more worth reading</p>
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
