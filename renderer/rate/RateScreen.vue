<script setup lang="ts">
import { MailOpen } from 'lucide-vue-next';
import { storeToRefs } from 'pinia';
import { computed } from 'vue';
import { packetOf } from '#shared/ratings/packet-of';
import type { Answer } from '#shared/ratings/study';
import { useProjects } from '../projects/store';
import { draftsIn } from '../sheet/drafts';
import RatingSheet from '../sheet/RatingSheet.vue';
import { WORDS } from '../sheet/words';
import AppButton from '../ui/AppButton.vue';
import ScreenHeader from '../ui/ScreenHeader.vue';
import { choosePacket } from './packets';
import { useStudies } from './store';
import StudyFrame from './StudyFrame.vue';
import StudyOverview from './StudyOverview.vue';

const projects = useProjects();
const studies = useStudies();
const { sitting: assignment } = storeToRefs(studies);
const packet = computed(
  () =>
    studies.current && assignment.value && packetOf(studies.current, assignment.value, projects.current?.contentNotice),
);
const answers = computed(() => studies.answers?.get(assignment.value?.id ?? '') ?? new Map<number, Answer>());
const comments = projects.choice('commentDrafts');
const drafts = computed(() => draftsIn(comments, assignment.value?.id ?? ''));

async function keep(given: Answer[]) {
  if (assignment.value) await studies.record(assignment.value, given);
}
</script>

<template>
  <template v-if="packet">
    <ScreenHeader title="Rate">
      <span class="muted truncate"
        >Rating as <b dir="auto">{{ packet.annotator }}</b></span
      >
      <template #actions><AppButton @click="assignment = undefined">Change annotator</AppButton></template>
    </ScreenHeader>
    <RatingSheet :packet :answers :keep :drafts>
      <template #closing>{{ WORDS[packet.language].thanks }}</template>
      <template #actions>
        <AppButton variant="primary" @click="assignment = undefined">{{ WORDS[packet.language].finish }}</AppButton>
      </template>
    </RatingSheet>
  </template>
  <StudyFrame v-else title="Rate">
    <template #actions><AppButton :icon="MailOpen" @click="choosePacket">Open a packet…</AppButton></template>
    <template #default="{ study }"><StudyOverview :study @choose="assignment = $event" /></template>
  </StudyFrame>
</template>
