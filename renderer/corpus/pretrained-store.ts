import { useLocalStorage } from '@vueuse/core';
import { defineStore } from 'pinia';
import { computed, ref } from 'vue';
import type { ModelState } from '#shared/engine/file-requests';
import { call, choosePaths, downloadModel } from '../engine';
import { notifyError } from '../ui/notices';
import { useJob } from '../ui/use-job';

/** The pretrained model. It belongs to this computer, so its download goes on in any project and on any screen. */
export const usePretrained = defineStore('pretrained model', () => {
  const state = ref<ModelState>();
  const job = useJob();
  void call('findModel', {}).then((found) => (state.value = found), notifyError);

  async function download() {
    const found = await job.run('Connecting', async (controls) => {
      await downloadModel(controls);
      return call('installModel', {}, controls);
    });
    state.value = found ?? state.value;
  }

  async function addFromFolder() {
    const path = (await choosePaths({ kind: 'folder', title: 'Choose the folder that holds the model' })).at(0);
    if (path === undefined) return;
    const found = await job.run('Checking the model', (controls) => call('installModel', { paths: [path] }, controls));
    state.value = found ?? state.value;
  }

  return {
    state,
    isThere: computed(() => state.value === 'added' || state.value === 'packed'),
    declined: useLocalStorage('model declined', false),
    progress: job.progress,
    error: job.error,
    cancel: job.cancel,
    download,
    addFromFolder,
    remove: async () => (state.value = await call('removeModel', {})),
  };
});
