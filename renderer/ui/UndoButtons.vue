<script setup lang="ts">
import { Redo2, Undo2 } from 'lucide-vue-next';
import type { Steps } from '#shared/undo';
import AppButton from './AppButton.vue';

defineProps<{ steps: Steps }>();
defineEmits<{ undo: []; redo: [] }>();
</script>

<template>
  <AppButton
    data-repeats
    variant="quiet"
    :icon="Undo2"
    label="Undo"
    :disabled="!steps.done[0]"
    @click="$emit('undo')"
  />
  <AppButton
    data-repeats
    variant="quiet"
    :icon="Redo2"
    label="Redo"
    :disabled="!steps.undone[0]"
    @click="$emit('redo')"
  />
</template>
