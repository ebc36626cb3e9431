<script setup lang="ts">
import { Download } from 'lucide-vue-next';
import { computed } from 'vue';
import { saveFile } from '../engine';
import AppButton from '../ui/AppButton.vue';
import AppMenu from '../ui/AppMenu.vue';
import { notify } from '../ui/notices';

export interface FileExport {
  label: string;
  /** The file name to offer, without its extension. */
  name: string;
  extension: string;
  write: () => string | Promise<string | Uint8Array<ArrayBuffer>>;
}

const { groups } = defineProps<{ groups: FileExport[][]; disabled?: boolean }>();

async function save({ name, extension, write }: FileExport) {
  const path = await saveFile({
    name: `${name.replace(/[^\p{L}\p{M}\p{N}]+/gu, '-').replace(/^-|-$/g, '')}.${extension}`,
    content: await write(),
    filters: [{ name: extension.toUpperCase(), extensions: [extension] }],
  });
  if (path) notify(`Saved ${path}`);
}

const items = computed(() =>
  groups.map((files) => files.map((file) => ({ label: file.label, run: () => save(file) }))),
);
</script>

<template>
  <AppMenu :groups="items"
    ><slot><AppButton :icon="Download" :disabled label="Export" folds /></slot
  ></AppMenu>
</template>
