<script setup lang="ts">
import { FilePlus, FileText, FolderPlus, Trash2 } from 'lucide-vue-next';
import type { SourceRecord } from '../db/records';
import AppButton from '../ui/AppButton.vue';
import { counted } from '../ui/counts';
import { useCorpus } from './store';

defineProps<{ title: string; sources: SourceRecord[] }>();
defineEmits<{ choose: [kind: 'files' | 'folder'] }>();

const store = useCorpus();
/** The warnings of a source imported since then are shown unfolded. */
const openedAt = performance.timeOrigin;
</script>

<template>
  <section :aria-label="title">
    <div class="row">
      <div class="grow">
        <h2>{{ title }}</h2>
        <p class="muted"><slot /></p>
      </div>
      <AppButton :icon="FilePlus" @click="$emit('choose', 'files')">Add files…</AppButton>
      <AppButton :icon="FolderPlus" @click="$emit('choose', 'folder')">Add a folder…</AppButton>
    </div>

    <ul v-if="sources.length > 0" class="box">
      <li v-for="source in sources" :key="source.id">
        <div class="row">
          <FileText class="muted" aria-hidden="true" />
          <span class="grow truncate">
            <bdi>{{ source.name }}</bdi>
          </span>
          <span class="muted number">{{ counted(source.documents, 'document') }}</span>
          <AppButton variant="quiet" :icon="Trash2" :label="`Remove ${source.name}`" @click="store.remove(source)" />
        </div>
        <details v-if="source.warnings.length > 0" class="small" :open="source.createdAt > openedAt">
          <summary>{{ counted(source.warnings.length, 'warning') }}</summary>
          <p v-for="warning in source.warnings" :key="warning" class="muted">{{ warning }}</p>
        </details>
      </li>
    </ul>
    <p v-else class="box none muted"><slot name="empty" /></p>
  </section>
</template>

<style scoped>
section {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-3);
}

.box {
  border: 1px solid var(--border);
  border-radius: var(--radius-lg);
}

li {
  padding: var(--space-2) var(--space-2) var(--space-2) var(--space-4);
}

li + li {
  border-top: 1px solid var(--border);
}

details {
  padding-inline-start: var(--space-5);
  overflow-wrap: anywhere;
}

summary {
  color: var(--warning);
  cursor: pointer;
}

.none {
  padding: var(--space-3) var(--space-4);
  border-style: dashed;
}
</style>
