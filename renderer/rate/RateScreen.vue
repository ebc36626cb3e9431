<script setup lang="ts">
import { computed, ref } from 'vue';
import { itemsFor } from '#shared/ratings/order';
import type { StudyItem } from '#shared/ratings/study';
import { useProjects } from '../projects/store';
import AppButton from '../ui/AppButton.vue';
import { notifyError } from '../ui/notices';
import AnnotatorList from './AnnotatorList.vue';
import RatingSheet from './RatingSheet.vue';
import { useStudies } from './store';
import StudyFrame from './StudyFrame.vue';

const [projects, studies] = [useProjects(), useStudies()];
/** Not remembered: whoever sits down next must say who they are. */
const annotatorId = ref<string>();
const annotator = computed(() => studies.current?.annotators.find(({ id }) => id === annotatorId.value));
const items = computed(() => (studies.current && annotator.value ? itemsFor(studies.current, annotator.value) : []));
const noRatings = new Map<string, number>();

async function rate(item: StudyItem, rating: number, settle: (stored: boolean) => void) {
  try {
    if (annotator.value) await studies.rate(annotator.value, item, rating);
    settle(true);
  } catch (error) {
    settle(false);
    notifyError(error);
  }
}
</script>

<template>
  <StudyFrame title="Rate">
    <template v-if="annotator" #actions>
      <span class="muted truncate"
        >Rating as <b dir="auto">{{ annotator.name }}</b></span
      >
      <AppButton @click="annotatorId = undefined">Change annotator</AppButton>
    </template>
    <template #default="{ study, ratings }">
      <RatingSheet
        v-if="annotator"
        :key="annotator.id"
        :content-notice="projects.current?.contentNotice"
        :instructions="study.instructions"
        :items
        :ratings="ratings.get(annotator.id) ?? noRatings"
        @rate="rate"
        @finish="annotatorId = undefined"
      />
      <AnnotatorList v-else :study :ratings @choose="annotatorId = $event.id" />
    </template>
  </StudyFrame>
</template>
