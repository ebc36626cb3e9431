<script setup lang="ts">
import { computed, useTemplateRef, watchPostEffect } from 'vue';
import { typedNumber, type NumberRule } from './typed-number';
import { useDraft } from './use-draft';

/**
 * In place of `type="number"`, which drops a decimal comma as it is typed. Only a value that fits the rule gets out:
 * through the model as it is typed, and through `commit` as the field is left.
 */
const props = defineProps<NumberRule & { modelValue?: number }>();
const emit = defineEmits<{ 'update:modelValue': [value?: number]; commit: [value?: number] }>();
const field = useTemplateRef<HTMLInputElement>('field');
const { text, listeners } = useDraft(() => String(props.modelValue ?? ''));
const read = computed(() => typedNumber(text.value, props));

watchPostEffect(() => field.value?.setCustomValidity(read.value.fault ?? ''));

function update() {
  if (!read.value.fault) emit('update:modelValue', read.value.value);
}

function commit() {
  if (read.value.fault) field.value?.reportValidity();
  else emit('commit', read.value.value);
}

function step(by: number) {
  const next = String(Number(((read.value.value ?? 0) + by).toPrecision(15)));
  if (typedNumber(next, props).fault) return;
  text.value = next;
  listeners.change();
  update();
  commit();
}
</script>

<template>
  <input
    ref="field"
    v-model="text"
    class="input number"
    role="spinbutton"
    autocomplete="off"
    :inputmode="whole ? 'numeric' : 'decimal'"
    :aria-valuenow="read.value"
    :aria-valuemin="min"
    :aria-valuemax="max"
    :aria-invalid="read.fault !== undefined"
    :title="read.fault"
    v-on="listeners"
    @input="update"
    @change="commit"
    @keydown.up.prevent="step(1)"
    @keydown.down.prevent="step(-1)"
  />
</template>

<style scoped>
[aria-invalid='true']:not(:focus) {
  border-color: var(--danger);
}
</style>
