<script setup lang="ts">
import { FilePlus, Trash2, Waypoints } from 'lucide-vue-next';
import { computed } from 'vue';
import type { ImportedVectors } from '#shared/storage/project';
import { keepingFiles, offerUndo, releaseFiles } from '../db/stored-files';
import { call, choosePaths } from '../engine';
import { useLongJob } from '../frame/long-jobs';
import { useProjects } from '../projects/store';
import AppButton from '../ui/AppButton.vue';
import { counted } from '../ui/counts';
import InlineNotice from '../ui/InlineNotice.vue';
import JobProgress from '../ui/JobProgress.vue';
import SettingSection from './SettingSection.vue';

const projects = useProjects();
const { run, cancel, progress, error } = useLongJob('Loading the vectors');
const vectors = computed(() => projects.current?.vectors);

async function load() {
  const path = (await choosePaths({ kind: 'file', title: 'Load word vectors' })).at(0);
  if (path === undefined) return;
  await keepingFiles(async () => {
    const loaded = await run('Reading vectors', (controls) => call('importVectors', { paths: [path] }, controls));
    if (loaded) await setVectors(loaded);
  });
}

const remove = (removed: ImportedVectors) =>
  keepingFiles(async () => {
    const projectId = projects.current?.id;
    await setVectors(undefined);
    offerUndo(`Removed “${removed.name}”.`, () => projects.change({ vectors: removed }, projectId));
  });

async function setVectors(next: ImportedVectors | undefined) {
  if (vectors.value) releaseFiles(vectors.value.id);
  await projects.change({ vectors: next });
}
</script>

<template>
  <SettingSection title="Word vectors">
    <template #description>Your own word2vec, GloVe or fastText .vec file, for another language or field.</template>
    <template #actions>
      <AppButton :icon="FilePlus" :disabled="progress !== undefined" @click="load">Load vectors…</AppButton>
    </template>
    <JobProgress v-if="progress" :progress @cancel="cancel" />
    <InlineNotice v-if="error">{{ error }}</InlineNotice>
    <div v-if="vectors" class="box item row">
      <Waypoints class="muted" aria-hidden="true" />
      <span class="grow truncate"
        ><bdi>{{ vectors.name }}</bdi></span
      >
      <span class="muted number"
        >{{ counted(vectors.words, 'word') }}, {{ counted(vectors.dimensions, 'dimension') }}</span
      >
      <AppButton variant="quiet" :icon="Trash2" :label="`Remove ${vectors.name}`" @click="remove(vectors)" />
    </div>
    <p v-else class="box none muted">None. The bundled English vectors serve, beside those learned from the corpus.</p>
  </SettingSection>
</template>
