<script setup lang="ts">
import { ref, watchEffect } from 'vue';
import { AVERAGE_NAMES } from '#shared/ratings/analysis/explanations';
import { AVERAGES, PAPERS_RULE } from '#shared/ratings/gold-rule';
import { TOP_RATING } from '#shared/ratings/sheet';
import NumberField from '../ui/NumberField.vue';
import { useGold } from './store';

const gold = useGold();
const rule = ref({ ...PAPERS_RULE });
watchEffect(() => (rule.value = { ...gold.choices.rule }));

async function save(threshold = rule.value.threshold) {
  rule.value.threshold = threshold;
  await gold.record({ kind: 'rule', rule: { ...rule.value } });
}
</script>

<template>
  <div class="row" role="group" aria-label="Rule">
    <span class="muted">Gold when the</span>
    <select v-model="rule.average" class="input" aria-label="Average" @change="save()">
      <option v-for="average in AVERAGES" :key="average" :value="average">{{ AVERAGE_NAMES[average] }}</option>
    </select>
    <span class="muted">is above</span>
    <!-- With another average, a refused threshold gives way to the one in force. -->
    <NumberField
      :key="rule.average"
      :model-value="rule.threshold"
      aria-label="Threshold"
      :min="0"
      :max="TOP_RATING"
      required
      @commit="save"
    />
  </div>
</template>

<style scoped>
input {
  width: 64px;
}
</style>
