<script setup lang="ts">
import type { Preview } from '#shared/formats/documents/preview';
import { readOptions, type ReadOptions } from '#shared/formats/tables/read-options';
import { fieldOf } from '../../ui/fields';
import TextField from '../../ui/TextField.vue';
import EncodingField from './EncodingField.vue';

defineProps<{ preview?: Preview; disabled: boolean }>();
const options = defineModel<ReadOptions>({ required: true });

function change(changes: Partial<Record<keyof ReadOptions, unknown>>) {
  options.value = readOptions.parse({ ...options.value, ...changes });
}

/** The columns get other names, so earlier choices among them no longer hold. */
function setHeader(header: boolean) {
  const { encoding, dateOrder, sheet } = options.value;
  options.value = { encoding, dateOrder, sheet, header };
}
</script>

<template>
  <fieldset :disabled>
    <EncodingField :model-value="options.encoding" @update:model-value="change({ encoding: $event })" />
    <label v-if="preview?.format === 'Excel' || options.sheet" class="field">
      Sheet
      <TextField placeholder="The largest" :value="options.sheet" @commit="change({ sheet: $event || undefined })" />
    </label>
    <label v-if="preview?.ambiguousDate || options.dateOrder" class="field">
      Date order
      <select class="input" :value="options.dateOrder ?? ''" @change="change({ dateOrder: fieldOf($event).value })">
        <option value="" disabled>Choose…</option>
        <option value="day-first">Day first</option>
        <option value="month-first">Month first</option>
      </select>
    </label>
    <label
      v-if="preview?.shape === 'table' || preview?.format === 'Text' || options.header === false"
      class="row check"
    >
      <input type="checkbox" :checked="options.header !== false" @change="setHeader(fieldOf($event).checked)" />
      The table has a header
    </label>
    <label v-if="preview?.hasLines || options.perLine" class="row check">
      <input type="checkbox" :checked="options.perLine" @change="change({ perLine: fieldOf($event).checked })" />
      Each line is a document
    </label>
  </fieldset>
</template>

<style scoped>
fieldset {
  display: grid;
  grid-template-columns: repeat(4, minmax(0, 1fr));
  gap: var(--space-3);
  align-items: end;
  min-width: 0;
  padding: 0;
  border: 0;
}

.check {
  grid-column: span 2;
  height: var(--control-height);
}
</style>
