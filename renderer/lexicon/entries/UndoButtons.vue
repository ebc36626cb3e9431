<script setup lang="ts">
import { Redo2, Undo2 } from 'lucide-vue-next';
import { describeEdit } from '#shared/lexicon/editing/history';
import { useLexicon } from '../../curation/store';
import AppButton from '../../ui/AppButton.vue';

/** The last step, with undo and redo. The queue has more to do on `undo` than the lexicon. */
defineEmits<{ undo: [] }>();
const lexicon = useLexicon();
</script>

<template>
  <span class="grow truncate muted small" role="status">{{
    lexicon.saved.undoable && describeEdit(lexicon.saved.undoable)
  }}</span>
  <AppButton
    data-repeats
    variant="quiet"
    :icon="Undo2"
    label="Undo"
    :disabled="!lexicon.draft.undoable"
    @click="$emit('undo')"
  />
  <AppButton
    data-repeats
    variant="quiet"
    :icon="Redo2"
    label="Redo"
    :disabled="!lexicon.draft.redoable"
    @click="lexicon.redo"
  />
</template>
