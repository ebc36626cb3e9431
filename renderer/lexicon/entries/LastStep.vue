<script setup lang="ts">
import { describeEdit } from '#shared/lexicon/editing/history';
import { useLexicon } from '../../curation/store';
import UndoButtons from '../../ui/UndoButtons.vue';

/** The last step, with undo and redo. The queue has more to do on `undo` than the lexicon. */
defineEmits<{ undo: [] }>();
const lexicon = useLexicon();
</script>

<template>
  <span class="grow truncate muted small" role="status">{{ lexicon.saved.done.slice(-1).map(describeEdit)[0] }}</span>
  <UndoButtons :steps="lexicon.draft" @undo="$emit('undo')" @redo="lexicon.redo" />
</template>
