<script setup lang="ts">
import AppButton from '../ui/AppButton.vue';
import AppDialog from '../ui/AppDialog.vue';
import InlineNotice from '../ui/InlineNotice.vue';
import type { MergeResult } from './merge-files';

defineProps<{ results: MergeResult[] }>();
defineEmits<{ close: [] }>();
</script>

<template>
  <AppDialog title="Returned files" @close="$emit('close')" @submit="$emit('close')">
    <ul>
      <li v-for="(result, index) in results" :key="index">
        <InlineNotice v-if="'refusal' in result">{{ result.refusal }}</InlineNotice>
        <template v-else>
          <p class="muted small">
            <bdi>{{ result.fileName }}</bdi>
          </p>
          <p>
            {{ result.gains }} from <bdi>{{ result.annotator }}</bdi>; {{ result.progress }}.
          </p>
        </template>
      </li>
    </ul>
    <template #actions><AppButton variant="primary" type="submit">Done</AppButton></template>
  </AppDialog>
</template>

<style scoped>
ul {
  display: grid;
  gap: var(--space-3);
  overflow-wrap: anywhere;
}
</style>
