<script setup lang="ts">
/** Which of a plot's series are chosen: at least `fewest`, and at most `most`. The slot comes before the boxes. */
const { fewest = 0 } = defineProps<{ label: string; names: Iterable<string>; fewest?: number; most: number }>();
const chosen = defineModel<string[]>({ required: true });
</script>

<template>
  <div class="row wrap small series" role="group" :aria-label="label">
    <slot />
    <label v-for="name in names" :key="name" class="row">
      <input
        v-model="chosen"
        type="checkbox"
        :value="name"
        :disabled="chosen.includes(name) ? chosen.length <= fewest : chosen.length >= most"
      />
      <bdi>{{ name }}</bdi>
    </label>
  </div>
</template>

<style scoped>
.series {
  gap: var(--space-1) var(--space-3);
}

label {
  gap: var(--space-1);
}
</style>
