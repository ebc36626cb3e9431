<script setup lang="ts">
import { ChevronLeft, ChevronRight } from 'lucide-vue-next';
import { computed, ref } from 'vue';
import type { Layout } from '#shared/formats/layout/layout';
import AppButton from '../../ui/AppButton.vue';
import { formatCount } from '../../ui/counts';
import { fieldOf } from '../../ui/fields';

/** The first rows of a table, with the role of each column above it. Without `roles` there is nothing to choose. */
const { layout, roles } = defineProps<{ layout: Layout; roles?: Record<string, string>; disabled?: boolean }>();
const emit = defineEmits<{ choose: [column: string, role: string] }>();

const PAGE = 40;
const IN_VIEW = 6;
const first = ref(0);
const idle = (role: string) => Number(role === 'none' || role === 'kept');
/** In a wide table the columns that were proposed come first, and then stay where they are while roles change. */
const leading = new Set(layout.columns.filter(({ role }) => !idle(role)).map(({ name }) => name));
const all = computed(() => {
  const columns = layout.columns.map((column, index) => ({ ...column, index }));
  if (columns.length <= IN_VIEW) return columns;
  return columns.sort((a, b) => Number(leading.has(b.name)) - Number(leading.has(a.name)));
});
const start = computed(() => (first.value < all.value.length ? first.value : 0));
const columns = computed(() => all.value.slice(start.value, start.value + PAGE));
const classOf = (role: string) => (role === 'none' ? 'muted' : role);
</script>

<template>
  <div class="frame small" tabindex="0" role="group" aria-label="First rows">
    <table>
      <thead>
        <tr>
          <th v-for="{ name, role, reason } in columns" :key="name" :class="classOf(role)" scope="col">
            <bdi class="truncate" :title="name">{{ name }}</bdi>
            <select
              v-if="roles"
              class="input"
              :aria-label="`Role of ${name}`"
              :title="reason"
              :value="role"
              :disabled
              @change="emit('choose', name, fieldOf($event).value)"
            >
              <option v-for="(label, id) in roles" :key="id" :value="id">{{ label }}</option>
              <option value="none">Leave out</option>
            </select>
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="(row, place) in layout.rows" :key="place">
          <td v-for="{ name, index, role } in columns" :key="name" :class="classOf(role)">
            <div dir="auto">{{ row[index] }}</div>
          </td>
        </tr>
      </tbody>
    </table>
  </div>
  <div v-if="all.length > PAGE" class="row muted small number">
    Columns {{ formatCount(start + 1) }}–{{ formatCount(start + columns.length) }} of {{ formatCount(all.length) }}
    <AppButton
      variant="quiet"
      :icon="ChevronLeft"
      label="Earlier columns"
      :disabled="start === 0"
      @click="first = start - PAGE"
    />
    <AppButton
      variant="quiet"
      :icon="ChevronRight"
      label="Later columns"
      :disabled="start + PAGE >= all.length"
      @click="first = start + PAGE"
    />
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

th select {
  display: block;
  width: auto;
  min-width: 104px;
  margin-top: var(--space-1);
  font-weight: 400;
}

th bdi {
  display: block;
  max-width: 240px;
}

th:not(.muted, .kept) select {
  background-color: var(--accent-soft);
}
</style>
