<script setup lang="ts">
import { DatabaseZap } from 'lucide-vue-next';
import AppButton from '../ui/AppButton.vue';
import EmptyState from '../ui/EmptyState.vue';

/** Takes the place of the whole app, so that nothing is written over work that it cannot read. */
defineProps<{ message: string }>();

function reload() {
  location.reload();
}
</script>

<template>
  <main>
    <EmptyState :icon="DatabaseZap" title="Lexloom cannot open your work" role="alert">
      {{ message }}
      <template #actions><AppButton variant="primary" @click="reload">Try again</AppButton></template>
    </EmptyState>
  </main>
</template>

<style scoped>
main {
  display: flex;
  height: 100%;
  overflow-wrap: anywhere;
}
</style>
