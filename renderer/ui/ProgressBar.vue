<script setup lang="ts">
/** Without a fraction, it shows only that work is going on. */
defineProps<{ label: string; fraction?: number }>();
</script>

<template>
  <div
    class="track"
    role="progressbar"
    :aria-label="label"
    :aria-valuenow="fraction === undefined ? undefined : Math.round(fraction * 100)"
  >
    <div v-if="fraction === undefined" class="fill sweeping" />
    <div v-else class="fill" :style="{ width: `${fraction * 100}%` }" />
  </div>
</template>

<style scoped>
.track {
  height: 4px;
  overflow: hidden;
  border-radius: 2px;
  background: var(--border);
}

.fill {
  height: 100%;
  border-radius: inherit;
  background: var(--accent);
}

.sweeping {
  width: 30%;
}

@media (prefers-reduced-motion: no-preference) {
  .sweeping {
    animation: sweep 1.4s ease-in-out infinite;
  }
}

@keyframes sweep {
  from {
    translate: -100%;
  }
  to {
    translate: 340%;
  }
}
</style>
