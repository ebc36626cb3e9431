<script setup lang="ts">
import { unrefElement, watchOnce } from '@vueuse/core';
import { computed, shallowRef, useTemplateRef, watch, type ComponentPublicInstance } from 'vue';
import type { Preview } from '#shared/formats/documents/preview';
import type { ReadOptions } from '#shared/formats/tables/read-options';
import { call } from '../../engine';
import { useProjects } from '../../projects/store';
import AppButton from '../../ui/AppButton.vue';
import AppDialog from '../../ui/AppDialog.vue';
import ContentVeil from '../../ui/ContentVeil.vue';
import { counted } from '../../ui/counts';
import InlineNotice from '../../ui/InlineNotice.vue';
import JobProgress from '../../ui/JobProgress.vue';
import { useJob } from '../../ui/use-job';
import { SOURCE_ROLES, type LabelledPart, type SourceRole } from '../source-roles';
import { useCorpus } from '../store';
import { DOCUMENT_ROLES, withColumnRole } from './document-roles';
import ImportOptions from './ImportOptions.vue';
import LabelChoice from './LabelChoice.vue';
import LayoutTable from './LayoutTable.vue';

const { sourceRole, paths } = defineProps<{ sourceRole: SourceRole; paths: string[] }>();
const emit = defineEmits<{ close: [] }>();

const projects = useProjects();
const store = useCorpus();
const previewing = useJob();
/** Only what the user has changed, so that each file of a folder can still find its own columns. */
const options = shallowRef<ReadOptions>({});
const preview = shallowRef<Preview>();
/** Absent while all rows are read. */
const byLabel = shallowRef<LabelledPart[]>();
const canImport = computed(() => preview.value?.chosen.text !== undefined && byLabel.value?.length !== 0);

watch(
  options,
  async () => {
    store.dismissImportError();
    const request = { paths, options: options.value };
    const shown = await previewing.run('Opening', (controls) => call('previewFiles', request, controls));
    if (shown || previewing.error.value) preview.value = shown;
  },
  { immediate: true },
);

// A file that needs no choices is imported by pressing Enter.
const importButton = useTemplateRef<ComponentPublicInstance>('import');
watchOnce(preview, () => unrefElement(importButton)?.focus(), { flush: 'post' });

const error = computed(() => previewing.error.value ?? store.importError);
const description = computed(() => {
  if (!preview.value) return undefined;
  const { file, files, format } = preview.value;
  return files > 1 ? `${counted(files, 'file')}. This is how ${file} starts.` : `${file}, read as ${format}.`;
});

function choose(column: string, role: string) {
  if (!preview.value) return;
  const changed = withColumnRole(options.value, preview.value, column, role);
  options.value = changed.options;
  preview.value = changed.preview;
}

async function submit() {
  if (!canImport.value || store.importProgress) return;
  const parts = byLabel.value ?? [{ role: sourceRole, labels: undefined }];
  for (const { role, labels } of parts) {
    if (!(await store.importFiles(role, paths, { ...options.value, labels }))) return;
    // If a later part fails, trying again must not import this one twice.
    byLabel.value = byLabel.value?.slice(1);
  }
  emit('close');
}

function close() {
  store.cancelImport();
  store.dismissImportError();
  emit('close');
}
</script>

<template>
  <AppDialog :title="SOURCE_ROLES[sourceRole].adding" :description wide @close="close" @submit="submit">
    <ContentVeil v-if="preview" class="preview" :notice="projects.current?.contentNotice" :subject="paths.join()">
      <LayoutTable
        :layout="preview.layout"
        :roles="preview.shape === 'document' ? undefined : DOCUMENT_ROLES"
        :disabled="store.importProgress !== undefined"
        @choose="choose"
      />
    </ContentVeil>
    <p v-else-if="!error" class="muted" role="status">Opening…</p>
    <ImportOptions v-model="options" :preview :disabled="store.importProgress !== undefined" />
    <LabelChoice
      v-if="preview?.chosen.label"
      v-model="byLabel"
      :paths
      :options
      :source-role
      :column="preview.chosen.label"
    />

    <p v-for="note in preview?.layout.notes" :key="note" class="muted" dir="auto">{{ note }}</p>
    <InlineNotice v-if="error">{{ error }}</InlineNotice>
    <InlineNotice v-else-if="preview && !preview.chosen.text" tone="warning">
      Choose the column that holds the text.
    </InlineNotice>
    <InlineNotice v-else-if="preview?.ambiguousDate" tone="warning">
      A date such as {{ preview.ambiguousDate }} can be read two ways. Choose the order, or such dates are kept as plain
      text.
    </InlineNotice>

    <template #actions>
      <JobProgress v-if="store.importProgress" class="grow" :progress="store.importProgress" @cancel="close" />
      <template v-else>
        <AppButton @click="close">Cancel</AppButton>
        <AppButton ref="import" variant="primary" type="submit" :disabled="!canImport">Import</AppButton>
      </template>
    </template>
  </AppDialog>
</template>

<style scoped>
/* Room for the content notice over a preview of one row. */
.preview:has([role='note']) {
  min-height: 140px;
}
</style>
