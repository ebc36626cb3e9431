<script setup lang="ts">
import { X } from 'lucide-vue-next';
import { DialogContent, DialogDescription, DialogOverlay, DialogPortal, DialogRoot, DialogTitle } from 'reka-ui';
import { ref } from 'vue';
import AppButton from './AppButton.vue';

/** Open for as long as it is mounted. Its content is a form, so Enter presses the button of type `submit`. */
const { onSubmit } = defineProps<{
  title: string;
  description?: string;
  wide?: boolean;
  /** The label of a button that submits. It comes last, after the `actions` slot and Cancel. */
  action?: string;
  /** Whether the `action` is not yet possible. */
  incomplete?: boolean;
  /** Whether it is only for reading. No other dialog closes on a click outside, which would lose what it holds. */
  readOnly?: boolean;
  /** The listener of `submit`, which is not called again until it has finished. */
  onSubmit?: () => unknown;
}>();
defineEmits<{ close: [] }>();

/** A selection that is dragged out of the dialog also ends in a click outside. */
const pressedOutside = ref(false);
const notePress = ({ target, currentTarget }: Event) => (pressedOutside.value = target === currentTarget);

let isSubmitting = false;

async function submit() {
  if (isSubmitting) return;
  isSubmitting = true;
  try {
    await onSubmit?.();
  } finally {
    isSubmitting = false;
  }
}
</script>

<template>
  <DialogRoot open @update:open="$emit('close')">
    <DialogPortal>
      <DialogOverlay
        class="overlay"
        @pointerdown="notePress"
        @click.self="readOnly && pressedOutside && $emit('close')"
      >
        <DialogContent
          :class="['dialog', { wide }]"
          v-bind="description ? {} : { 'aria-describedby': undefined }"
          @interact-outside.prevent
        >
          <form class="stack" @submit.prevent="submit">
            <div>
              <DialogTitle class="title" dir="auto">{{ title }}</DialogTitle>
              <DialogDescription v-if="description" class="muted">{{ description }}</DialogDescription>
            </div>
            <slot />
            <div v-if="action || $slots.actions" class="row actions">
              <slot name="actions" />
              <template v-if="action">
                <AppButton @click="$emit('close')">Cancel</AppButton>
                <AppButton variant="primary" type="submit" :disabled="incomplete">{{ action }}</AppButton>
              </template>
            </div>
          </form>
          <AppButton class="close" variant="quiet" :icon="X" label="Close" @click="$emit('close')" />
        </DialogContent>
      </DialogOverlay>
    </DialogPortal>
  </DialogRoot>
</template>

<style scoped>
.overlay {
  position: fixed;
  z-index: 20;
  inset: 0;
  display: grid;
  place-items: center;
  overflow-y: auto;
  padding: var(--space-5);
  background: #0a0c1466;
}

.overlay :deep(.dialog) {
  position: relative;
  width: min(460px, 100%);
  padding: var(--space-5);
  border-radius: var(--radius-lg);
  outline: none;
  background: var(--surface-raised);
  box-shadow: var(--shadow);
}

.overlay :deep(.wide) {
  width: min(720px, 100%);
}

form {
  gap: var(--space-4);
}

.title {
  padding-right: var(--space-5);
  font-size: var(--text-lg);
}

.actions {
  justify-content: end;
}

.close {
  position: absolute;
  top: var(--space-4);
  right: var(--space-4);
}
</style>
