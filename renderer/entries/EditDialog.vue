<script setup lang="ts">
import { watch } from 'vue';
import AppButton from '../ui/AppButton.vue';
import AppDialog from '../ui/AppDialog.vue';
import { counted } from '../ui/counts';
import EntryEditor from './EntryEditor.vue';
import { useEntries } from './store';

const emit = defineEmits<{ close: [] }>();
const entries = useEntries();

/** A field saves as it is left, which Escape alone would not make it do. */
function close() {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  emit('close');
}

watch(() => entries.chosen.length === 0, close);
</script>

<template>
  <AppDialog :title="`Edit ${counted(entries.chosen.length, 'term')}`" @close="close" @submit="close">
    <EntryEditor v-if="entries.chosen.length > 0" :chosen="entries.chosen" />
    <template #actions><AppButton variant="primary" type="submit">Done</AppButton></template>
  </AppDialog>
</template>
