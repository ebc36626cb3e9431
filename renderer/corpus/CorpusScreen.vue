<script setup lang="ts">
import { ArrowRight, Files, X } from 'lucide-vue-next';
import { computed, shallowRef } from 'vue';
import { call, choosePaths } from '../engine';
import { goTo, lexiconView } from '../frame/navigation';
import AppButton from '../ui/AppButton.vue';
import EmptyState from '../ui/EmptyState.vue';
import InlineNotice from '../ui/InlineNotice.vue';
import JobProgress from '../ui/JobProgress.vue';
import ScreenHeader from '../ui/ScreenHeader.vue';
import { useShortcuts } from '../ui/shortcuts';
import ContentNoticeSection from './ContentNoticeSection.vue';
import CorpusSummary from './CorpusSummary.vue';
import DocumentList from './DocumentList.vue';
import DropZone from './DropZone.vue';
import PretrainedSection from './PretrainedSection.vue';
import ImportDialog from './importing/ImportDialog.vue';
import type { SourceRole } from './source-roles';
import SourceSection from './SourceSection.vue';
import { useCorpus } from './store';
import VectorsSection from './VectorsSection.vue';

const store = useCorpus();
/** Once open, it stays so, or removing the last of them would fold the section away under the pointer. */
const usesOwnVectors = computed<boolean>((was) => {
  const { file, trainOn } = store.contrasted?.vectors ?? {};
  return was === true || file !== undefined || trainOn !== undefined;
});
const pending = shallowRef<{ role: SourceRole; paths: string[] }>();

function offer(role: SourceRole, paths: string[]) {
  if (paths.length === 0) return;
  store.dismissImportError();
  pending.value = { role, paths };
}

async function choose(role: SourceRole, kind: 'files' | 'folder') {
  const filters = [
    { name: 'Documents', extensions: await call('listExtensions', {}) },
    { name: 'All files', extensions: ['*'] },
  ];
  offer(role, await choosePaths({ kind, filters: kind === 'files' ? filters : undefined }));
}

function grow() {
  lexiconView.value = 'curate';
  goTo('lexicon');
}

useShortcuts('Corpus', [
  { keys: ['KeyI'], label: 'Import files', run: () => choose('corpus', 'files') },
  { keys: ['Shift+KeyI'], label: 'Import a folder', run: () => choose('corpus', 'folder') },
]);
</script>

<template>
  <ScreenHeader title="Corpus">
    <template #actions>
      <AppButton v-if="store.corpus" variant="primary" :icon="ArrowRight" @click="grow"> Grow a lexicon </AppButton>
    </template>
  </ScreenHeader>

  <DropZone v-if="store.ready" class="body" label="Drop to add to the corpus" @paths="offer('corpus', $event)">
    <div class="page column">
      <template v-if="!pending">
        <JobProgress v-if="store.importProgress" :progress="store.importProgress" @cancel="store.cancelImport" />
        <InlineNotice v-if="store.importError">
          {{ store.importError }}
          <template #actions>
            <AppButton variant="quiet" :icon="X" label="Dismiss" @click="store.dismissImportError" />
          </template>
        </InlineNotice>
      </template>

      <template v-if="store.corpus">
        <CorpusSummary />
        <SourceSection title="Sources" :sources="store.sources" @choose="choose('corpus', $event)">
          The documents that terms come from. Lexloom keeps its own copy, so the files can move.
        </SourceSection>
      </template>
      <EmptyState v-else :icon="Files" title="Bring your documents">
        Drop files or a folder here: PDF, Word, HTML, text, CSV, Excel, JSON or a zip of them. Nothing leaves this
        computer.
        <template #actions>
          <AppButton variant="primary" @click="choose('corpus', 'files')">Choose files…</AppButton>
          <AppButton @click="choose('corpus', 'folder')">Choose a folder…</AppButton>
          <AppButton variant="quiet" @click="store.importSample">Use the sample</AppButton>
        </template>
      </EmptyState>

      <DropZone
        v-if="store.corpus || store.contrastSources.length > 0"
        label="Drop to add a contrast corpus"
        @paths="offer('contrast', $event)"
      >
        <SourceSection title="Contrast corpora" :sources="store.contrastSources" @choose="choose('contrast', $event)">
          Text from outside your domain, which shows what is particular to yours.
          <template #empty>None. Bundled general word frequencies serve as the contrast.</template>
        </SourceSection>
      </DropZone>

      <template v-if="store.corpus">
        <PretrainedSection />
        <ContentNoticeSection />
        <details :open="usesOwnVectors">
          <summary>Your own word vectors, or text to train them on</summary>
          <div class="stack folded">
            <VectorsSection />
            <DropZone label="Drop to add text to train on" @paths="offer('training', $event)">
              <SourceSection
                title="Text to train on"
                :sources="store.trainingSources"
                @choose="choose('training', $event)"
              >
                More text of your domain, to learn better vectors from. No term is suggested from it.
                <template #empty>None. Vectors are learned from the corpus alone.</template>
              </SourceSection>
            </DropZone>
          </div>
        </details>
      </template>
    </div>
    <DocumentList v-if="store.corpus" class="documents" />
  </DropZone>

  <ImportDialog v-if="pending" :source-role="pending.role" :paths="pending.paths" @close="pending = undefined" />
</template>

<style scoped>
.body {
  display: flex;
  flex: 1;
  min-height: 0;
}

summary {
  color: var(--text-muted);
  font-weight: 500;
  cursor: pointer;
}

.folded {
  gap: var(--space-5);
  padding-top: var(--space-4);
}

.documents {
  width: 40%;
}

.page {
  flex: 1;
  min-width: 0;
  gap: var(--space-5);
  height: 100%;
  overflow-y: auto;
  padding: var(--space-5) max(var(--space-5), 30% - 420px);
}
</style>
