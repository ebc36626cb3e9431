<script setup lang="ts">
import type { Progress } from '#shared/job';
import AppButton from './AppButton.vue';
import ProgressBar from './ProgressBar.vue';

defineProps<{ progress: Progress }>();
defineEmits<{ cancel: [] }>();
</script>

<template>
  <div class="row job">
    <div class="field grow">
      <div class="row small">
        <span class="grow truncate" role="status">{{ progress.stage }}</span>
        <span v-if="progress.fraction !== undefined" class="muted number">
          {{ Math.round(progress.fraction * 100) }}%
        </span>
      </div>
      <ProgressBar :label="progress.stage" :fraction="progress.fraction" />
    </div>
    <AppButton @click="$emit('cancel')">Cancel</AppButton>
  </div>
</template>

<style scoped>
.job {
  gap: var(--space-3);
}
</style>
