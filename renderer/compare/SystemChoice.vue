<script setup lang="ts">
import { computed } from 'vue';
import { useSetup } from './setup-store';

/** Whether a method, model or import takes part. */
const { system } = defineProps<{ system: { id: string } }>();
const setup = useSetup();
const chosen = computed({
  get: () => setup.takesPart(system),
  set: (to) => setup.change({ entrants: { ...setup.settings.entrants, [system.id]: to } }),
});
</script>

<template>
  <label class="row">
    <input v-model="chosen" type="checkbox" />
    <bdi class="truncate"><slot /></bdi>
    <span class="muted small"><slot name="detail" /></span>
  </label>
</template>

<style scoped>
label {
  height: 26px;
  white-space: nowrap;
  break-inside: avoid;
}
</style>
