<script setup lang="ts">
defineProps<{ pressed: boolean }>();
</script>

<template>
  <button class="wrong small" :aria-pressed="pressed" :title="pressed ? 'Keep this hit' : 'Mark as a false positive'">
    {{ pressed ? 'Wrong' : 'Wrong?' }}
  </button>
</template>

<style scoped>
.wrong {
  flex: none;
  width: 62px;
  height: 24px;
  border: 1px solid var(--border-strong);
  border-radius: 99px;
  color: var(--text-muted);
}

.wrong:hover,
.wrong[aria-pressed='true'] {
  border-color: var(--danger);
  color: var(--danger);
}

.wrong[aria-pressed='true'] {
  background: var(--danger-soft);
  font-weight: 600;
}
</style>
