<script setup lang="ts">
import { promiseTimeout } from '@vueuse/core';
import { ref, watch } from 'vue';
import { useEntries } from '../../curation/entries-store';
import { useLexicon } from '../../curation/store';
import AppButton from '../../ui/AppButton.vue';
import AppDialog from '../../ui/AppDialog.vue';
import { counted } from '../../ui/counts';
import { leaveFocusedField } from '../../ui/fields';
import { announce } from '../../ui/notices';
import { undoShortcuts, useShortcuts } from '../../ui/shortcuts';
import EntryEditor from './EntryEditor.vue';

const emit = defineEmits<{ close: [] }>();
const lexicon = useLexicon();
const entries = useEntries();
const error = ref<string>();

/** A field saves as it is left, which Enter or Escape alone would not make it do. A refusal comes within the tick. */
async function saveField() {
  leaveFocusedField();
  await promiseTimeout(0);
}

async function finish() {
  const field = document.activeElement;
  await saveField();
  if (!error.value) emit('close');
  else if (field instanceof HTMLElement) field.focus();
}

async function close() {
  await saveField();
  if (error.value) announce(error.value);
  emit('close');
}

watch(
  () => entries.chosen.length === 0,
  () => emit('close'),
);
useShortcuts('Editing', undoShortcuts(lexicon.undo, lexicon.redo), { inDialog: true });
</script>

<template>
  <AppDialog :title="`Edit ${counted(entries.chosen.length, 'term')}`" @close="close" @submit="finish">
    <EntryEditor v-if="entries.chosen.length > 0" v-model:error="error" :chosen="entries.chosen" />
    <template #actions><AppButton variant="primary" type="submit">Done</AppButton></template>
  </AppDialog>
</template>
