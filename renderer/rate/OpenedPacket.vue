<script setup lang="ts">
import { X } from 'lucide-vue-next';
import { computed } from 'vue';
import { latestAnswers } from '#shared/ratings/answers';
import type { Packet } from '#shared/ratings/packet';
import type { Answer } from '#shared/ratings/study';
import { nextStamp } from '#shared/stamp';
import { useRecords } from '../db/use-records';
import { saveFile } from '../engine';
import PacketSitting from '../sheet/PacketSitting.vue';
import { WORDS } from '../sheet/words';
import AppButton from '../ui/AppButton.vue';
import { openedPacket } from './packets';

const { packet } = defineProps<{ packet: Packet }>();
const { records, put } = useRecords('packetEvents', () => packet.assignmentId);
const answers = computed(() => records.value && latestAnswers(records.value.flatMap((event) => event.answers)));

const keep = (given: Answer[]) =>
  put({ ...nextStamp(packet.annotator, records.value ?? []), assignmentId: packet.assignmentId, answers: given });

async function save(name: string, content: string) {
  const path = await saveFile({ name, content, filters: [{ name: 'Ratings file', extensions: ['json'] }] });
  return path && WORDS[packet.language].fileSaved(path);
}
</script>

<template>
  <PacketSitting v-if="answers" :packet :answers :keep :save>
    <AppButton variant="quiet" :icon="X" :label="WORDS[packet.language].close" @click="openedPacket = undefined" />
  </PacketSitting>
</template>
