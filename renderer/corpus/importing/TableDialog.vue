<script setup lang="ts" generic="Result">
import { computed, shallowRef, watch } from 'vue';
import { describeColumns, type Shown } from '#shared/formats/layout/layout';
import type { LayoutOptions } from '#shared/formats/layout/layout-options';
import { useProjects } from '../../projects/store';
import AppDialog from '../../ui/AppDialog.vue';
import ContentVeil from '../../ui/ContentVeil.vue';
import { fieldOf } from '../../ui/fields';
import InlineNotice from '../../ui/InlineNotice.vue';
import NumberField from '../../ui/NumberField.vue';
import TextField from '../../ui/TextField.vue';
import { useJob, type JobControls } from '../../ui/use-job';
import EncodingField from './EncodingField.vue';
import LayoutTable from './LayoutTable.vue';

/** A table of terms or ratings, with the roles proposed for its columns and what they give, before anything is stored. */
const { path, read, repeatable } = defineProps<{
  title: string;
  action: string;
  path: string;
  roles: Record<string, string>;
  /** The role that several columns can have. */
  repeatable: string;
  read: (options: LayoutOptions, controls: JobControls) => Promise<Shown<Result>>;
  summarise: (result: Result) => string;
}>();
const emit = defineEmits<{ close: []; confirm: [result: Result] }>();

const projects = useProjects();
const reading = useJob();
const options = shallowRef<LayoutOptions>({});
const shown = shallowRef<Shown<Result>>();
const layout = computed(() => shown.value?.layout);
const scale = computed(() => options.value.scale ?? layout.value?.scale);
const error = computed(() => {
  if (scale.value && scale.value[0] === scale.value[1]) return 'The ends of the scale must differ.';
  return reading.error.value ?? shown.value?.error?.replace(/ \(--[\w-]+\)/g, '');
});
const leftOut = computed(() => layout.value?.columns.filter(({ role }) => role === 'none') ?? []);
const result = computed(() => (reading.progress.value || error.value ? undefined : shown.value?.result));

watch(
  options,
  async (chosen) => {
    shown.value = (await reading.run('Reading', (controls) => read(chosen, controls))) ?? shown.value;
  },
  { immediate: true },
);

const change = (changes: LayoutOptions) => (options.value = { ...options.value, ...changes });

/** The other columns stay as they are shown, except one that had to give up its role. */
function choose(column: string, role: string) {
  if (!layout.value) return;
  const others = layout.value.columns.filter((each) => role === repeatable || role === 'none' || each.role !== role);
  const roles = { ...Object.fromEntries(others.map((each) => [each.name, each.role])), [column]: role };
  // Shown at once, so that the next choice builds on it even if the reading has not come back.
  const columns = layout.value.columns.map((each) => ({ ...each, role: roles[each.name] ?? 'none' }));
  shown.value = { ...shown.value, layout: { ...layout.value, columns } };
  change({ roles });
}

function setScaleEnd(end: number, value = 0) {
  const [low, high] = scale.value ?? [0, 0];
  change({ scale: end === 0 ? [value, high] : [low, value] });
}
</script>

<template>
  <AppDialog
    :title
    :description="path.split(/[\\/]/).at(-1)"
    :action
    :incomplete="result === undefined"
    wide
    @close="emit('close')"
    @submit="result !== undefined && emit('confirm', result)"
  >
    <ContentVeil v-if="layout?.columns.length" :notice="projects.current?.contentNotice" :subject="path">
      <LayoutTable :layout :roles @choose="choose" />
    </ContentVeil>
    <div class="row choices">
      <EncodingField :model-value="options.encoding" @update:model-value="change({ encoding: $event })" />
      <label v-if="/\.xls.$/i.test(path)" class="field">
        Sheet
        <TextField :value="options.sheet" @commit="change({ sheet: $event || undefined, roles: undefined })" />
      </label>
      <template v-if="scale">
        <label v-for="(name, end) in ['Scale from', 'Scale to']" :key="name" class="field">
          {{ name }}
          <NumberField class="figure" :model-value="scale[end]" required @commit="setScaleEnd(end, $event)" />
        </label>
      </template>
      <label v-if="layout?.columns.length" class="field">
        Last rows to leave out
        <NumberField
          class="figure"
          :model-value="options.footerRows ?? layout.footerRows ?? 0"
          whole
          :min="0"
          @commit="change({ footerRows: $event })"
        />
      </label>
      <label v-if="layout?.columns.length || options.header === false" class="row check">
        <input
          type="checkbox"
          :checked="options.header ?? layout?.hasHeader ?? true"
          @change="change({ header: fieldOf($event).checked, roles: undefined })"
        />
        The table has a header
      </label>
    </div>
    <InlineNotice v-for="{ text } in layout?.doubts" :key="text" tone="warning"
      >{{ text }} Check that this is read as you mean it.</InlineNotice
    >
    <p v-if="leftOut.length > 0" class="muted">Columns {{ describeColumns(leftOut) }}.</p>
    <p v-for="note in layout?.notes" :key="note" class="muted">{{ note }}</p>
    <InlineNotice v-if="error">{{ error }}</InlineNotice>
    <p v-else role="status">
      <strong>{{ result === undefined ? 'Reading…' : summarise(result) }}</strong>
    </p>
  </AppDialog>
</template>

<style scoped>
.choices {
  flex-wrap: wrap;
  gap: var(--space-3);
  align-items: end;
}

.figure {
  width: 132px;
}

.check {
  height: var(--control-height);
}
</style>
