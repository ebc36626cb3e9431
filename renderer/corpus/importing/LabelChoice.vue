<script setup lang="ts">
import { computed, onScopeDispose, ref, shallowRef, watch } from 'vue';
import type { LabelCount } from '#shared/formats/documents/labels';
import type { ReadOptions } from '#shared/formats/tables/read-options';
import { call } from '../../engine';
import { counted } from '../../ui/counts';
import InlineNotice from '../../ui/InlineNotice.vue';
import { useJob } from '../../ui/use-job';
import { SOURCE_ROLES, type LabelledPart, type SourceRole } from '../source-roles';

const { paths, options, sourceRole } = defineProps<{
  paths: string[];
  options: ReadOptions;
  sourceRole: SourceRole;
  column: string;
}>();
const parts = defineModel<LabelledPart[]>();

const counting = useJob();
const isOn = ref(false);
const counts = shallowRef<LabelCount[]>([]);
/** The role of each label that is not left out, by its place in `counts`. */
const roles = ref<(SourceRole | '')[]>([]);
const offered = computed(() => [...new Set<SourceRole>([sourceRole, 'contrast'])]);

watch([isOn, () => options], async () => {
  [counts.value, roles.value] = [[], []];
  if (!isOn.value) return;
  const found = await counting.run('Counting labels', (controls) => call('countLabels', { paths, options }, controls));
  if (found) [counts.value, roles.value] = [found, found.map(() => '')];
});

watch(
  [isOn, roles],
  () => {
    const labelsOf = (role: SourceRole) =>
      counts.value.filter((_, i) => roles.value[i] === role).map(({ label }) => label);
    const chosen = offered.value
      .map((role) => ({ role, labels: labelsOf(role) }))
      .filter(({ labels }) => labels.length > 0);
    parts.value = isOn.value ? chosen : undefined;
  },
  { deep: true },
);
onScopeDispose(() => (parts.value = undefined));
</script>

<template>
  <label class="row"><input v-model="isOn" type="checkbox" /> Choose documents by their “{{ column }}”</label>
  <template v-if="isOn">
    <InlineNotice v-if="counting.error.value">{{ counting.error.value }}</InlineNotice>
    <p v-else-if="counting.progress.value" class="muted" role="status">Counting labels…</p>
    <div class="labels">
      <label v-for="({ label, count }, i) in counts" :key="label" class="field">
        <span
          ><bdi>{{ label || 'No label' }}</bdi> · {{ counted(count, 'document') }}</span
        >
        <select v-model="roles[i]" class="input">
          <option value="">Leave out</option>
          <option v-for="role in offered" :key="role" :value="role">{{ SOURCE_ROLES[role].name }}</option>
        </select>
      </label>
    </div>
  </template>
</template>

<style scoped>
.labels {
  display: grid;
  grid-template-columns: repeat(4, minmax(0, 1fr));
  gap: var(--space-3);
  max-height: 12rem;
  overflow: auto;
}
</style>
