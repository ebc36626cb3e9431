<script setup lang="ts">
import type { Component } from 'vue';

const { variant = 'plain', type = 'button' } = defineProps<{
  variant?: 'plain' | 'primary' | 'quiet' | 'danger';
  type?: 'button' | 'submit';
  icon?: Component;
  /** The name and tooltip of a button that shows only its icon. */
  label?: string;
  /** Shows the `label` too, where the window has room for it. */
  folds?: boolean;
}>();
</script>

<template>
  <button
    :type
    :class="['button', variant, { square: !$slots.default && !folds, folds }]"
    :aria-label="folds ? undefined : label"
    :title="label"
  >
    <component :is="icon" v-if="icon" aria-hidden="true" />
    <span v-if="folds">{{ label }}</span>
    <slot />
  </button>
</template>

<style scoped>
.button {
  display: inline-flex;
  flex: none;
  align-items: center;
  justify-content: center;
  gap: 6px;
  height: var(--control-height);
  padding: 0 10px;
  border: 1px solid transparent;
  border-radius: var(--radius);
  font-weight: 500;
  white-space: nowrap;
}

.square {
  width: var(--control-height);
  padding: 0;
}

@media (width < 1100px) {
  .folds {
    width: var(--control-height);
    padding: 0;
  }

  .folds > span {
    display: none;
  }
}

.plain,
.danger {
  border-color: var(--border-strong);
  background: var(--surface-raised);
}

.primary {
  background: var(--accent);
  color: var(--on-accent);
}

.primary:focus-visible {
  outline-offset: 2px;
}

.quiet {
  color: var(--text-muted);
}

.danger {
  color: var(--danger);
}

.button:enabled:hover {
  background-image: linear-gradient(var(--surface-hover) 0 0);
}

.button:disabled {
  opacity: 0.45;
  cursor: default;
}
</style>
