<script setup lang="ts">
import type { Progress } from '#shared/job';
import InlineNotice from '../ui/InlineNotice.vue';
import JobProgress from '../ui/JobProgress.vue';
import ProgressBar from '../ui/ProgressBar.vue';

/** What stands in for an answer that failed or is on its way. Long work can be cancelled. */
defineProps<{ error?: string; progress?: Progress; onCancel?: () => void }>();
</script>

<template>
  <InlineNotice v-if="error">{{ error }}</InlineNotice>
  <JobProgress v-else-if="progress && onCancel" :progress @cancel="onCancel" />
  <div v-else-if="progress" class="field muted">
    {{ progress.stage }} <ProgressBar :label="progress.stage" :fraction="progress.fraction" />
  </div>
</template>
