<script setup lang="ts">
import { Brain, Download, FolderOpen, Trash2 } from 'lucide-vue-next';
import { ref } from 'vue';
import { DOWNLOAD_MEGABYTES, MODEL } from '#shared/encoder/model';
import AppButton from '../ui/AppButton.vue';
import AppDialog from '../ui/AppDialog.vue';
import InlineNotice from '../ui/InlineNotice.vue';
import JobProgress from '../ui/JobProgress.vue';
import { usePretrained } from './pretrained-store';
import SettingSection from './SettingSection.vue';

const model = usePretrained();
const removing = ref(false);

async function remove() {
  await model.remove();
  removing.value = false;
}
</script>

<template>
  <SettingSection title="Model of meaning">
    <template #description>Better suggestions in 50 languages. It runs on this computer, for every project.</template>
    <template v-if="model.state === 'absent' && !model.progress" #actions>
      <AppButton :icon="FolderOpen" @click="model.addFromFolder">From a folder…</AppButton>
      <AppButton :icon="Download" @click="model.download">Download</AppButton>
    </template>
    <JobProgress v-if="model.progress" :progress="model.progress" @cancel="model.cancel" />
    <InlineNotice v-if="model.error">{{ model.error }}</InlineNotice>
    <div v-if="model.isThere" class="box item row">
      <Brain class="muted" aria-hidden="true" />
      <span class="grow" :title="MODEL.repository">Installed, and in use</span>
      <AppButton
        v-if="model.state === 'added'"
        variant="quiet"
        :icon="Trash2"
        label="Remove the model…"
        @click="removing = true"
      />
    </div>
    <p v-else class="box none muted">
      Not installed. The download is {{ DOWNLOAD_MEGABYTES }} MB, from Hugging Face, and sends nothing of yours.
    </p>
    <AppDialog
      v-if="removing"
      title="Remove the model of meaning?"
      :description="`Every project and the command line will do without it. Getting it back is a download of ${DOWNLOAD_MEGABYTES} MB.`"
      action="Remove"
      @submit="remove"
      @close="removing = false"
    />
  </SettingSection>
</template>
