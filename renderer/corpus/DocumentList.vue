<script setup lang="ts">
import { shallowRef } from 'vue';
import type { ListedDocument } from '#shared/browse/list-documents';
import DocumentBrowser from './DocumentBrowser.vue';
import DocumentViewer from './DocumentViewer.vue';

const opened = shallowRef<ListedDocument>();
</script>

<template>
  <div class="documents">
    <DocumentBrowser @open="opened = $event" />
    <DocumentViewer
      v-if="opened"
      :document="opened.document"
      :term="opened.excerpt.match || undefined"
      @close="opened = undefined"
    />
  </div>
</template>

<style scoped>
.documents {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  min-height: 0;
  border-inline-start: 1px solid var(--border);
}
</style>
