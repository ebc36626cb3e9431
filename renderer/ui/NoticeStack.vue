<script setup lang="ts">
import { CircleAlert, X } from 'lucide-vue-next';
import AppButton from './AppButton.vue';
import { notices, type Notice } from './notices';

async function act(notice: Notice) {
  notices.delete(notice);
  await notice.action?.run();
}
</script>

<template>
  <div class="notices" aria-live="polite">
    <div
      v-for="(notice, index) in notices"
      :key="index"
      :class="['row', 'notice', notice.tone]"
      :role="notice.tone === 'error' ? 'alert' : 'status'"
    >
      <CircleAlert v-if="notice.tone === 'error'" aria-hidden="true" />
      <span class="grow">{{ notice.message }}</span>
      <AppButton v-if="notice.action" @click="act(notice)">{{ notice.action.label }}</AppButton>
      <AppButton variant="quiet" :icon="X" label="Dismiss" @click="notices.delete(notice)" />
    </div>
  </div>
</template>

<style scoped>
/* A strip of its own under the screen, so that it covers no control. */
.notices {
  position: relative;
  z-index: 40;
  flex: none;
  max-height: 25%;
  overflow-y: auto;
}

.notice {
  padding: var(--space-1) var(--space-2);
  padding-inline-start: var(--space-4);
  border-top: 1px solid var(--border);
  background: var(--surface-raised);
  overflow-wrap: anywhere;
  pointer-events: auto;
}

.error {
  background: var(--danger-soft);
  color: var(--danger);
}
</style>
