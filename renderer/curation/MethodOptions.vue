<script setup lang="ts">
import { Settings2 } from 'lucide-vue-next';
import { computed, ref } from 'vue';
import AppButton from '../ui/AppButton.vue';
import AppDialog from '../ui/AppDialog.vue';
import NumberField from '../ui/NumberField.vue';
import { useMethods, type Subject } from './methods-store';

/** A button that opens a method's options, if it has any. */
const { subject, id } = defineProps<{ subject: Subject; id: string }>();
const methods = useMethods();
const method = computed(() => methods.find(subject, id));
/** Lists of words are the stop words, which have a dialog of their own. */
const fields = computed(() => method.value?.options.filter(({ kind, choices }) => kind !== 'list' || choices) ?? []);
const draft = ref<Record<string, unknown>>();
const fill = (given: Record<string, unknown>) =>
  (draft.value = Object.fromEntries(fields.value.map((field) => [field.name, given[field.name] ?? field.default])));

function changesIn(values: Record<string, unknown> = {}) {
  const changes = fields.value.flatMap(({ name, kind, choices, default: usual }): [string, unknown][] => {
    const given = values[name] ?? usual;
    const value = kind === 'list' && Array.isArray(given) ? choices?.filter((each) => given.includes(each)) : given;
    return JSON.stringify(value) === JSON.stringify(usual) ? [] : [[name, value]];
  });
  return Object.fromEntries(changes);
}
const changed = computed(() => Object.keys(changesIn(methods.optionsOf(subject, id))).length);

function save() {
  methods.choose(subject, id, changesIn(draft.value));
  draft.value = undefined;
}
</script>

<template>
  <AppButton
    v-if="fields.length > 0"
    :variant="changed ? 'primary' : 'quiet'"
    :icon="Settings2"
    :label="`Options of ${method?.label}${changed ? `, ${changed} changed` : ''}`"
    @click="fill(methods.optionsOf(subject, id))"
  />
  <AppDialog
    v-if="draft"
    :title="`Options of ${method?.label}`"
    description="They apply wherever this project uses the method."
    action="Save"
    @close="draft = undefined"
    @submit="save"
  >
    <div v-for="{ name, label, help, kind, choices, min, max, ...field } in fields" :key="name" class="field">
      <div v-if="kind === 'list'" class="field" role="group" :aria-label="label">
        {{ label }}
        <label v-for="choice in choices" :key="choice" class="row">
          <input v-model="draft[name]" type="checkbox" :value="choice" />{{ choice }}
        </label>
      </div>
      <label v-else-if="kind === 'boolean'" class="row"
        ><input v-model="draft[name]" type="checkbox" />{{ label }}</label
      >
      <label v-else class="field">
        {{ label }}
        <select v-if="choices" v-model="draft[name]" class="input">
          <option v-if="field.default === undefined" :value="undefined">automatic</option>
          <option v-for="choice in choices" :key="choice">{{ choice }}</option>
        </select>
        <NumberField
          v-else
          v-model="draft[name] as number | undefined"
          :whole="kind === 'integer'"
          :min
          :max
          :required="field.default !== undefined"
        />
      </label>
      <span v-if="help" class="muted small">{{ help }}</span>
    </div>
    <template #actions><AppButton variant="quiet" @click="fill({})">Reset</AppButton></template>
  </AppDialog>
</template>
