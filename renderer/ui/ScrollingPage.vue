<template>
  <div class="viewport" tabindex="0">
    <div class="page stack"><slot /></div>
  </div>
</template>

<style scoped>
.page {
  gap: var(--space-3);
  max-width: 1680px;
  margin-inline: auto;
  padding: var(--space-4) var(--space-5) var(--space-5);
}

.page :deep(h2) {
  font-size: var(--text-lg);
}
</style>
