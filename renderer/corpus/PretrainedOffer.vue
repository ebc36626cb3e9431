<script setup lang="ts">
import { Download } from 'lucide-vue-next';
import { DOWNLOAD_MEGABYTES } from '#shared/encoder/model';
import AppButton from '../ui/AppButton.vue';
import InlineNotice from '../ui/InlineNotice.vue';
import JobProgress from '../ui/JobProgress.vue';
import { usePretrained } from './pretrained-store';

/** Shown where the model would help, until it is there or declined. The slot says what it would do. */
defineProps<{ /** What was asked for cannot be done without it, so it cannot be declined. */ needed?: boolean }>();
const model = usePretrained();
</script>

<template>
  <aside
    v-if="model.state === 'absent' && (needed || !model.declined)"
    class="stack offer small"
    aria-label="Model of meaning"
  >
    <JobProgress v-if="model.progress" :progress="model.progress" @cancel="model.cancel" />
    <template v-else>
      <p><slot /> It comes from Hugging Face, and nothing of yours is sent.</p>
      <InlineNotice v-if="model.error">{{ model.error }}</InlineNotice>
      <div class="row">
        <AppButton :icon="Download" @click="model.download">Download, {{ DOWNLOAD_MEGABYTES }} MB</AppButton>
        <AppButton v-if="!needed" variant="quiet" @click="model.declined = true">Not now</AppButton>
      </div>
    </template>
  </aside>
</template>

<style scoped>
.offer {
  flex: none;
  gap: var(--space-2);
  padding: var(--space-3) var(--space-4);
  border-top: 1px solid var(--border);
}
</style>
