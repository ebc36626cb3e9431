<script setup lang="ts">
import { writeCsv } from '#shared/files/write-csv';
import ExportMenu from '../frame/ExportMenu.vue';

/** Named rows of numbers under a heading, which can be exported. `digits` fixes how many decimals both have. */
const { title, header, rows, digits } = defineProps<{
  title: string;
  header: string[];
  rows: [name: string, ...values: number[]][];
  digits?: number;
}>();
const mostDigits = digits ?? 2;
const show = (value: number) =>
  value.toLocaleString('en', {
    minimumFractionDigits: digits,
    maximumFractionDigits: mostDigits,
    signDisplay: 'negative',
  });
const rounded = () =>
  rows.map(([name, ...values]) => [name, ...values.map((value) => Number(value.toFixed(mostDigits)))]);
const exports = [[{ label: 'Table as CSV', name: title, extension: 'csv', write: () => writeCsv(header, rounded()) }]];
</script>

<template>
  <section :aria-label="title">
    <div class="row">
      <h2 class="grow">{{ title }}</h2>
      <ExportMenu :groups="exports" />
    </div>
    <p class="muted"><slot /></p>
    <table class="figure-table">
      <thead>
        <tr>
          <th v-for="(name, column) in header" :key="column" scope="col">
            <bdi>{{ name }}</bdi>
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="[name, ...values] in rows" :key="name">
          <th scope="row">{{ name }}</th>
          <td v-for="(value, column) in values" :key="column">{{ show(value) }}</td>
        </tr>
      </tbody>
    </table>
  </section>
</template>

<style scoped>
section {
  display: grid;
  gap: var(--space-2);
  max-width: 860px;
}

th,
td {
  padding-block: 2px;
}

thead th {
  font-weight: 600;
  vertical-align: bottom;
}

tbody th {
  white-space: nowrap;
}

tbody tr:hover {
  background: var(--surface-hover);
}
</style>
