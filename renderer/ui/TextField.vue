<script setup lang="ts">
import { useDraft } from './use-draft';

/** A text that is given out through `commit` as the field is left. With `rows` it can have several lines. */
const { value = '' } = defineProps<{ value?: string; rows?: number }>();
defineEmits<{ commit: [text: string] }>();
const { text, listeners } = useDraft(() => value);
</script>

<template>
  <textarea
    v-if="rows"
    v-model="text"
    class="input"
    dir="auto"
    :rows
    v-on="listeners"
    @change="$emit('commit', text)"
  />
  <input v-else v-model="text" class="input" dir="auto" v-on="listeners" @change="$emit('commit', text)" />
</template>
