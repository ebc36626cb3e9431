<script setup lang="ts">
import type { ListedDocument } from '#shared/browse/list-documents';
import { counted } from '../ui/counts';
import ExampleText from '../ui/ExampleText.vue';

/** Without its document, which it then asks for, the row is blank. */
const { listed } = defineProps<{ listed?: ListedDocument }>();
const emit = defineEmits<{ wanted: [] }>();
if (!listed) emit('wanted');
</script>

<template>
  <div class="document" role="option" :aria-label="listed ? undefined : 'Loading'">
    <template v-if="listed">
      <div class="row small muted">
        <span class="grow truncate"
          ><bdi>{{ listed.title || listed.id }}</bdi></span
        >
        <slot :listed
          ><span class="number">{{ listed.date && `${listed.date} · ` }}{{ counted(listed.words, 'word') }}</span></slot
        >
      </div>
      <ExampleText :example="listed.excerpt" />
    </template>
  </div>
</template>

<style scoped>
.document {
  height: 100%;
  padding: 6px var(--space-4);
  border-top: 1px solid var(--border);
  cursor: pointer;
}

.document :deep(p) {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.document :deep(mark:empty) {
  display: none;
}

.document:hover {
  background: var(--surface-hover);
}

:focus > * > * > .document[aria-selected='true'] {
  background: var(--accent-soft);
}
</style>
