<script setup lang="ts">
import { Ellipsis, Pencil, Trash2 } from 'lucide-vue-next';
import { ref } from 'vue';
import type { Moment } from '#shared/lexicon/editing/history';
import { useEntries } from '../../curation/entries-store';
import { useLexicon } from '../../curation/store';
import AppButton from '../../ui/AppButton.vue';
import AppMenu from '../../ui/AppMenu.vue';
import NameDialog from '../../ui/NameDialog.vue';

const { version } = defineProps<{ version: Moment }>();
const lexicon = useLexicon();
const entries = useEntries();
const renaming = ref(false);

async function remove() {
  const { event, text } = version;
  await lexicon.renameVersion(event.id, null);
  entries.offerUndo(`Deleted the version “${text}”.`, () => lexicon.renameVersion(event.id, text));
}

const items = [
  { label: 'Rename version…', icon: Pencil, run: () => (renaming.value = true) },
  { label: 'Delete version', icon: Trash2, run: remove },
];
</script>

<template>
  <AppMenu :groups="[items]"><AppButton :icon="Ellipsis" label="Rename or delete the version" /></AppMenu>
  <NameDialog
    v-if="renaming"
    title="Rename version"
    action="Rename"
    :initial="version.text"
    @save="lexicon.renameVersion(version.event.id, $event)"
    @close="renaming = false"
  />
</template>
