<script setup lang="ts">
import { ref, watchEffect } from 'vue';
import { AVERAGE_NAMES } from '#shared/ratings/analysis/explanations';
import { AVERAGES, PAPERS_RULE } from '#shared/ratings/gold-rule';
import { TOP_RATING } from '#shared/ratings/study';
import { useGold } from './store';

const gold = useGold();
const draft = ref({ ...PAPERS_RULE });
watchEffect(() => (draft.value = { ...gold.choices.rule }));

async function save({ target }: Event) {
  if (target instanceof HTMLInputElement && !target.reportValidity()) return;
  await gold.record({ kind: 'rule', rule: { ...draft.value } });
}
</script>

<template>
  <div class="row" role="group" aria-label="Rule" @change="save">
    <span class="muted">Gold when the</span>
    <select v-model="draft.average" class="input" aria-label="Average">
      <option v-for="average in AVERAGES" :key="average" :value="average">{{ AVERAGE_NAMES[average] }}</option>
    </select>
    <span class="muted">is above</span>
    <input
      v-model.number="draft.threshold"
      class="input number"
      type="number"
      aria-label="Threshold"
      min="0"
      :max="TOP_RATING"
      step="any"
      required
    />
  </div>
</template>

<style scoped>
input {
  width: 64px;
}
</style>
