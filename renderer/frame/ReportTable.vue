<script setup lang="ts">
import { ascending, descending, sort } from 'd3-array';
import { computed, ref } from 'vue';
import { formatCell, isNumeric, withWarnings, type Cell, type Table } from '#shared/report/report';
import AppButton from '../ui/AppButton.vue';
import { formatCount } from '../ui/counts';
import { tableExports } from './table-exports';
import ReportSection from './ReportSection.vue';

const MORE_ROWS = 200;
/** Such a cell shows one line until it is opened. */
const isLong = (cell: Cell) => typeof cell === 'string' && cell.length > 50;

const {
  table,
  warnings = [],
  opens,
  firstRows = 30,
} = defineProps<{
  table: Table;
  warnings?: string[];
  firstRows?: number;
  /** What a click on a cell does, if anything. Rows count in the table's own order. */
  opens?: (row: number, column: number) => (() => void) | undefined;
}>();
defineSlots<{ action?(props: { row: number }): unknown }>();
const places = computed(() => new Map(table.rows.map((row, i) => [row, i])));
const placeOf = (row: Cell[]) => places.value.get(row) ?? 0;
const limit = ref(firstRows);
const order = ref<{ column: number; direction: 'ascending' | 'descending' }>();

const rows = computed(() => {
  if (!order.value) return table.rows;
  const { column, direction } = order.value;
  const compare = direction === 'ascending' ? ascending : descending;
  const known = table.rows.filter((row) => row[column] !== null);
  return [
    ...sort(known, (a, b) => compare(a[column] ?? undefined, b[column] ?? undefined)),
    ...table.rows.filter((row) => row[column] === null),
  ];
});

/** A third click brings back the report's own order. */
function sortBy(column: number) {
  const [first, second] = isNumeric(table.columns[column])
    ? (['descending', 'ascending'] as const)
    : (['ascending', 'descending'] as const);
  if (order.value?.column !== column) order.value = { column, direction: first };
  else order.value = order.value.direction === first ? { column, direction: second } : undefined;
}
</script>

<template>
  <ReportSection :title="table.title" :files="tableExports(withWarnings(table, warnings))">
    <div class="frame" tabindex="0">
      <table>
        <thead>
          <tr>
            <th
              v-for="(column, i) in table.columns"
              :key="i"
              :class="{ numeric: isNumeric(column) }"
              scope="col"
              :aria-sort="order?.column === i ? order.direction : undefined"
            >
              <button @click="sortBy(i)">{{ column.label }}</button>
            </th>
            <td v-if="$slots.action" />
          </tr>
        </thead>
        <tbody>
          <tr v-for="(row, place) in rows.slice(0, limit)" :key="place">
            <component
              :is="i === 0 ? 'th' : 'td'"
              v-for="(column, i) in table.columns"
              :key="i"
              :class="{
                numeric: isNumeric(column),
                long: isLong(row[i]),
                muted: i === 0 && row[0] === rows[place - 1]?.[0],
              }"
              :scope="i === 0 ? 'row' : undefined"
            >
              <button v-if="opens?.(placeOf(row), i)" class="link" @click="opens(placeOf(row), i)?.()">
                <bdi>{{ formatCell(row[i], column) }}</bdi>
              </button>
              <details v-else-if="isLong(row[i])">
                <summary>
                  <bdi>{{ row[i] }}</bdi>
                </summary>
              </details>
              <bdi v-else>{{ formatCell(row[i], column) }}</bdi>
            </component>
            <td v-if="$slots.action" class="numeric"><slot name="action" :row="placeOf(row)" /></td>
          </tr>
        </tbody>
      </table>
    </div>
    <div v-if="rows.length > limit" class="row">
      <AppButton @click="limit += MORE_ROWS">Show more</AppButton>
      <span class="muted">{{ formatCount(limit) }} of {{ formatCount(rows.length) }} rows</span>
    </div>
    <p class="muted small notes">{{ table.notes.join(' ') }}</p>
  </ReportSection>
</template>

<style scoped>
.frame {
  overflow-x: auto;
}

table {
  width: 100%;
  border-collapse: collapse;
}

th,
td {
  padding: 2px 6px;
  border-bottom: 1px solid var(--border);
  font-weight: 400;
  text-align: start;
  vertical-align: top;
  white-space: nowrap;
}

thead th {
  border-color: var(--border-strong);
  color: var(--text-muted);
  font-size: var(--text-sm);
  font-weight: 600;
}

tr > :first-child {
  position: sticky;
  inset-inline-start: 0;
  padding-inline-start: 0;
  background: var(--surface);
}

tbody tr:hover > * {
  background-image: linear-gradient(var(--surface-hover) 0 0);
}

.numeric {
  font-variant-numeric: tabular-nums;
  text-align: end;
}

.numeric + :not(.numeric) {
  padding-inline-start: var(--space-4);
}

.long {
  width: 40%;
  min-width: 160px;
  max-width: 0;
}

.link {
  color: var(--accent);
}

.link:hover {
  text-decoration: underline;
}

summary {
  overflow: hidden;
  text-overflow: ellipsis;
  cursor: pointer;
}

[open] summary {
  white-space: normal;
}

[aria-sort='ascending'] button::after {
  content: ' ↑' / '';
}

[aria-sort='descending'] button::after {
  content: ' ↓' / '';
}

.notes {
  max-width: 130ch;
}
</style>
