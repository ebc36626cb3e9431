<script setup lang="ts">
/** A click leaves no focus on it, where Enter or Space would give the same answer on the next screen too. */
defineProps<{ pressed: boolean }>();
</script>

<template>
  <button class="answer" :aria-pressed="pressed" @mousedown.prevent><slot /></button>
</template>

<style scoped>
.answer {
  min-height: 44px;
  border: 1px solid var(--border-strong);
  border-radius: var(--radius-lg);
  background: var(--surface-raised);
  font-weight: 500;
  touch-action: manipulation;
}

@media (hover: hover) {
  .answer:hover {
    border-color: var(--accent);
    background: var(--accent-soft);
  }
}

.answer[aria-pressed='true'] {
  border-color: var(--accent);
  background: var(--accent);
  color: var(--on-accent);
  font-weight: 700;
}

@media (pointer: coarse) {
  .answer :deep(kbd) {
    display: none;
  }
}
</style>
