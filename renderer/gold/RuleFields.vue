<script setup lang="ts">
import { ref, watchEffect } from 'vue';
import { AVERAGE_NAMES } from '#shared/ratings/analysis/explanations';
import { AVERAGES, PAPERS_RULE } from '#shared/ratings/gold-rule';
import { LABEL_RULES } from '#shared/ratings/kinds';
import { TOP_RATING } from '#shared/ratings/sheet';
import { useGold } from '../rate/gold-store';
import { fieldOf } from '../ui/fields';
import NumberField from '../ui/NumberField.vue';

const gold = useGold();
const rule = ref({ ...PAPERS_RULE });
watchEffect(() => (rule.value = { ...gold.choices.rule }));

async function save(threshold = rule.value.threshold) {
  rule.value.threshold = threshold;
  await gold.record({ kind: 'rule', rule: { ...rule.value } });
}

async function saveLabelRule(event: Event) {
  const chosen = LABEL_RULES.find((each) => each === fieldOf(event).value);
  if (chosen) await gold.record({ kind: 'label-rule', rule: chosen });
}
</script>

<template>
  <label v-if="gold.results?.kind === 'categories'" class="row">
    <span class="muted">Decided by</span>
    <select class="input" :value="gold.choices.labelRule" @change="saveLabelRule">
      <option value="majority">the majority</option>
      <option value="dawid-skene">Dawid–Skene</option>
    </select>
  </label>
  <div v-else-if="gold.set" class="row" role="group" aria-label="Rule">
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
