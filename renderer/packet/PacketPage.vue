<script setup lang="ts">
import { useEventListener } from '@vueuse/core';
import type { Packet } from '#shared/formats/packets/packet';
import PacketSitting from '../sheet/PacketSitting.vue';
import { useBrowserProgress } from './use-browser-progress';

const { packet } = defineProps<{ packet: Packet }>();
const { answers, forgetful, keep } = useBrowserProgress(packet);
let saved = answers.value;

function download(name: string, content: string) {
  const href = URL.createObjectURL(new Blob([content], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  saved = answers.value;
  return Promise.resolve(name);
}

useEventListener(window, 'beforeunload', (event) => {
  if (forgetful.value && answers.value !== saved) event.preventDefault();
});
</script>

<template>
  <PacketSitting :packet :answers :keep :forgetful :save="download" />
</template>
