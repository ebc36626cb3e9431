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
.notices {
  position: fixed;
  z-index: 40;
  right: var(--space-4);
  bottom: var(--space-4);
  display: grid;
  justify-items: end;
  gap: var(--space-2);
  pointer-events: none;
}

.notice {
  max-width: 520px;
  padding: var(--space-2);
  padding-inline-start: var(--space-4);
  border-radius: var(--radius-lg);
  background: var(--surface-raised);
  box-shadow: var(--shadow);
  overflow-wrap: anywhere;
  pointer-events: auto;
}

.error {
  background: var(--danger-soft);
  color: var(--danger);
}
</style>
