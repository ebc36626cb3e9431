<script setup lang="ts">
import { useEventListener } from '@vueuse/core';
import type { Packet } from '#shared/ratings/packet';
import PacketSitting from '../sheet/PacketSitting.vue';
import { WORDS } from '../sheet/words';
import { useBrowserProgress } from './use-browser-progress';

const { packet } = defineProps<{ packet: Packet }>();
const { answers, forgetful, keep, latest } = useBrowserProgress(packet);

/** A page is not told whether its download was refused, so it never takes the ratings as saved. */
function download(name: string, content: string) {
  const href = URL.createObjectURL(new Blob([content], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  return Promise.resolve(WORDS[packet.language].downloadAsked(name));
}

useEventListener(window, 'beforeunload', (event) => {
  if (forgetful.value && answers.value.size > 0) event.preventDefault();
});
</script>

<template>
  <PacketSitting :packet :answers :keep :latest :forgetful :save="download" />
</template>
