<script setup lang="ts">
import { useTemplateRef } from 'vue';
import { useShortcuts } from './shortcuts';

/** The search field of a list. `/` comes here, and Enter goes on to the listbox that shares its parent, or to the screen. */
const { label } = defineProps<{ label: string }>();
const emit = defineEmits<{ enter: [] }>();
const query = defineModel<string>({ required: true });
const field = useTemplateRef<HTMLInputElement>('field');

function focusList() {
  field.value?.blur();
  field.value?.parentElement?.querySelector<HTMLElement>('[role=listbox]')?.focus();
}

function enter() {
  emit('enter');
  focusList();
}

function leave() {
  query.value = '';
  focusList();
}

useShortcuts('Search', [{ keys: ['Slash', 'Mod+KeyF'], label, run: () => field.value?.select() }]);
</script>

<template>
  <input
    ref="field"
    v-model="query"
    class="input"
    type="search"
    dir="auto"
    :aria-label="label"
    :placeholder="label"
    @keydown.enter.prevent="enter"
    @keydown.down.prevent="enter"
    @keydown.esc.prevent="leave"
  />
</template>
