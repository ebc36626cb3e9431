<script setup lang="ts">
import { FilePlus, FileText, FolderPlus, Trash2 } from 'lucide-vue-next';
import { computed } from 'vue';
import type { SourceRecord } from '#shared/storage/project-records';
import AppButton from '../ui/AppButton.vue';
import { counted, formatCount } from '../ui/counts';
import SettingSection from './SettingSection.vue';
import { SOURCE_ROLES } from './source-roles';
import { useCorpus } from './store';

defineProps<{ title: string; sources: SourceRecord[] }>();
defineEmits<{ choose: [kind: 'files' | 'folder'] }>();

const store = useCorpus();
const isBusy = computed(() => store.importProgress !== undefined);
/** The warnings of a source imported since then are shown unfolded. */
const openedAt = performance.timeOrigin;
</script>

<template>
  <SettingSection :title>
    <template #description><slot /></template>
    <template #actions>
      <AppButton :icon="FilePlus" @click="$emit('choose', 'files')">Add files…</AppButton>
      <AppButton :icon="FolderPlus" @click="$emit('choose', 'folder')">Add a folder…</AppButton>
    </template>

    <ul v-if="sources.length > 0" class="box">
      <li v-for="source in sources" :key="source.id" class="item">
        <div class="row">
          <FileText class="muted" aria-hidden="true" />
          <span class="grow truncate">
            <bdi>{{ source.name }}</bdi>
          </span>
          <span class="muted number">{{ counted(source.documents, 'document') }}</span>
          <AppButton
            variant="quiet"
            :icon="Trash2"
            :label="`Remove ${source.name}`"
            :disabled="isBusy"
            @click="store.remove(source)"
          />
        </div>
        <p v-if="source.copies" class="small muted repeats">
          Left out as already {{ SOURCE_ROLES[source.role].place }}: {{ counted(source.copies, 'document') }}.
        </p>
        <div v-if="source.duplicates > 0" class="row small repeats">
          <span class="grow muted">Duplicates and reposts: {{ formatCount(source.duplicates) }}</span>
          <AppButton :disabled="isBusy" @click="store.dropDuplicates(source)">Drop duplicates</AppButton>
        </div>
        <details v-if="source.warnings.length > 0" class="small" :open="source.createdAt > openedAt">
          <summary>{{ counted(source.warnings.length, 'warning') }}</summary>
          <p v-for="warning in source.warnings" :key="warning" class="muted">{{ warning }}</p>
        </details>
      </li>
    </ul>
    <p v-else class="box none muted"><slot name="empty" /></p>
  </SettingSection>
</template>

<style scoped>
li + li {
  border-top: 1px solid var(--border);
}

.repeats,
details {
  padding-inline-start: var(--space-5);
  overflow-wrap: anywhere;
}

summary {
  color: var(--warning);
  cursor: pointer;
}
</style>
