<script setup lang="ts">
import { computed } from 'vue';
import type { Preview } from '#shared/formats/documents/preview';
import { roles } from '#shared/formats/tables/column-names';
import { COLUMN_LABELS } from './column-labels';

const MOST_COLUMNS = 60;

const { preview } = defineProps<{ preview: Preview }>();

/** Chosen columns come first, so that they are in view in a wide table. */
const columns = computed(() =>
  preview.columns
    .map((name, index) => ({ name, index, role: roles.find((role) => preview.chosen[role] === name) }))
    .sort((a, b) => Number(!a.role) - Number(!b.role))
    .slice(0, MOST_COLUMNS),
);
</script>

<template>
  <div class="frame small" tabindex="0" role="group" aria-label="First rows">
    <table>
      <thead>
        <tr>
          <th v-for="{ name, role } in columns" :key="name" :class="role ?? 'muted'" scope="col">
            <bdi>{{ name }}</bdi>
            <span v-if="role && preview.shape !== 'document'" class="tag">{{ COLUMN_LABELS[role] }}</span>
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="(row, place) in preview.rows" :key="place">
          <td v-for="{ name, index, role } in columns" :key="name" :class="role ?? 'muted'">
            <div dir="auto">{{ row[index] }}</div>
          </td>
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
.frame {
  max-height: 40vh;
  overflow: auto;
  contain: inline-size;
  border: 1px solid var(--border);
  border-radius: var(--radius);
}

table {
  width: 100%;
  border-spacing: 0;
}

th,
td {
  padding: 6px var(--space-3);
  text-align: start;
  vertical-align: top;
  white-space: nowrap;
}

th {
  position: sticky;
  top: 0;
  background: var(--surface-sunken);
  font-weight: 600;
}

td {
  border-top: 1px solid var(--border);
}

td div {
  max-width: 240px;
  overflow: hidden;
  text-overflow: ellipsis;
}

td.text {
  width: 100%;
}

td.text div {
  display: -webkit-box;
  min-width: 280px;
  max-width: none;
  white-space: normal;
  overflow-wrap: anywhere;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}

.tag {
  margin-inline-start: var(--space-2);
  padding: 1px 6px;
  border-radius: var(--radius);
  background: var(--accent-soft);
  color: var(--accent);
  font-weight: 500;
}
</style>
