<script setup lang="ts">
import { greatest } from 'd3-array';
import { computed, ref } from 'vue';
import type { Rates } from '#shared/dictionary/analysis/rates';
import { driversTable } from '#shared/dictionary/analysis/tables';
import type { Request } from '#shared/engine/protocol';
import { call } from '../engine';
import ReportTable from '../frame/ReportTable.vue';
import { useLatestAnswer } from '../ui/use-latest-answer';
import AnswerState from './AnswerState.vue';

const FIRST_TERMS = 10;

/** The terms behind the difference between one group and another, or the rest. */
const { request, rates } = defineProps<{ request: Request<'categoryRates'>; rates: Rates }>();
const emit = defineEmits<{ show: [subject: { category: string; group?: string; except?: string; term?: string }] }>();
const chosen = ref<{ category?: string; group?: string; against?: string }>({});

const labels = computed(() => rates.groups.map(({ label }) => label));
const category = computed(() => rates.categories.find((name) => name === chosen.value.category) ?? rates.categories[0]);
/** At first, the group whose rate is most surely high. */
const group = computed(() => {
  const place = rates.categories.indexOf(category.value);
  const highest = greatest(rates.groups, (each) => each.rates[place].low ?? 0);
  const first = highest?.rates[place].low ? highest : greatest(rates.groups, (each) => each.rates[place].value);
  return labels.value.find((label) => label === chosen.value.group) ?? first?.label ?? '';
});
const others = computed(() => labels.value.filter((label) => label !== group.value));
const against = computed(() => others.value.find((label) => label === chosen.value.against));

const { answer, error, progress } = useLatestAnswer(
  'Comparing terms',
  () => ({ ...request, category: category.value, group: group.value, against: against.value }),
  (asked, controls) => call('drivingTerms', asked, controls),
);
const table = computed(() => answer.value && driversTable(answer.value));

function choose(field: keyof typeof chosen.value, { target }: Event) {
  if (target instanceof HTMLSelectElement) chosen.value[field] = target.value;
}

function opens(row: number, column: number) {
  const drivers = answer.value;
  const label = table.value?.columns[column].label;
  if (!drivers || !label?.startsWith('Hits') || table.value?.rows[row][column] === 0) return undefined;
  const there = drivers.against === undefined ? { except: drivers.group } : { group: drivers.against };
  const where = label === 'Hits here' ? { group: drivers.group } : there;
  const term = row === 0 ? undefined : drivers.terms[row - 1].term;
  return () => emit('show', { category: drivers.category, term, ...where });
}
</script>

<template>
  <section class="stack" aria-label="What drives a difference">
    <div class="row wrap">
      <h3>What drives</h3>
      <select class="input truncate" aria-label="Category" :value="category" @change="choose('category', $event)">
        <option v-for="name in rates.categories" :key="name" :value="name">{{ name }}</option>
      </select>
      in
      <select class="input truncate" aria-label="Group" :value="group" @change="choose('group', $event)">
        <option v-for="label in labels" :key="label" :value="label">{{ label }}</option>
      </select>
      against
      <select class="input truncate" aria-label="Against" :value="against ?? ''" @change="choose('against', $event)">
        <option value="">the rest</option>
        <option v-for="label in others" :key="label" :value="label">{{ label }}</option>
      </select>
    </div>
    <ReportTable v-if="table" :table :opens :first-rows="FIRST_TERMS" />
    <AnswerState v-else :error :progress />
  </section>
</template>

<style scoped>
section {
  gap: var(--space-2);
}

select {
  max-width: 170px;
}
</style>
