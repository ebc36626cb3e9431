<script setup lang="ts">
import { useEventListener } from '@vueuse/core';
import { onMounted, ref } from 'vue';
import { isProjectFile } from '#shared/storage/project-format';
import type { ProjectRecord } from '#shared/storage/project-records';
import { droppedPaths } from '../engine';
import AppButton from '../ui/AppButton.vue';
import AppDialog from '../ui/AppDialog.vue';
import JobProgress from '../ui/JobProgress.vue';
import { useTransfer } from './transfer-store';

/** Opens project files from the system's menu, the file manager or a drop on any screen, and shows how that goes. */
const transfer = useTransfer();
const busy = ref(false);

onMounted(transfer.openOffered);

useEventListener(window, 'dragover', (event) => {
  if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
});

/** Runs ahead of the screen's own drop zones, which leave a drop alone once it is taken. */
function takeDrop(event: DragEvent) {
  const files = [...(event.dataTransfer?.files ?? [])];
  if (!files.some(({ name }) => isProjectFile(name))) return;
  event.preventDefault();
  void droppedPaths(files).then(transfer.openDropped);
}
useEventListener(window, 'drop', takeDrop, { capture: true });

async function erase(project: ProjectRecord) {
  busy.value = true;
  await transfer.erase(project).finally(() => (busy.value = false));
  transfer.erasing = undefined;
}
</script>

<template>
  <AppDialog v-if="transfer.progress" title="Project file" @close="transfer.cancel">
    <JobProgress :progress="transfer.progress" @cancel="transfer.cancel" />
  </AppDialog>
  <AppDialog
    v-else-if="transfer.erasing"
    :title="`Erase “${transfer.erasing.name}” for good?`"
    description="Its texts, lexicons, studies, ratings and models are removed from this computer, and from Lexloom's backup. This cannot be undone."
    @close="transfer.erasing = undefined"
  >
    <p class="muted">
      Files that you exported, and the files that you imported from, stay where they are. Other projects are indexed
      again when you next open them.
    </p>
    <template #actions>
      <AppButton @click="transfer.erasing = undefined">Cancel</AppButton>
      <AppButton variant="danger" :disabled="busy" @click="erase(transfer.erasing)">Erase for good</AppButton>
    </template>
  </AppDialog>
</template>
