<script setup lang="ts">
import { SlidersHorizontal } from 'lucide-vue-next';
import { ref } from 'vue';
import type { Study } from '#shared/ratings/study';
import CollectionMenu from '../frame/CollectionMenu.vue';
import AppButton from '../ui/AppButton.vue';
import EmptyState from '../ui/EmptyState.vue';
import ScreenHeader from '../ui/ScreenHeader.vue';
import { useStudies } from './store';
import StudyDialog from './StudyDialog.vue';

/** A screen about the current study. While there is none, it shows the way to one. */
defineProps<{ title: string }>();
defineSlots<{ default(props: { study: Study }): unknown; actions?(): unknown }>();
const studies = useStudies();
const creating = ref(false);
</script>

<template>
  <ScreenHeader :title>
    <CollectionMenu
      v-if="studies.current || studies.deleted.length > 0"
      :collection="studies"
      noun="study"
      @create="creating = true"
    />
    <template #actions><slot name="actions" /></template>
  </ScreenHeader>
  <template v-if="studies.current">
    <slot v-if="studies.answers" :study="studies.current" />
  </template>
  <EmptyState v-else-if="studies.loaded" :icon="SlidersHorizontal" title="No study yet">
    In a study, annotators rate the terms of a lexicon, a ranking or a list from 0 to 10, pick the best and worst of
    four, or put terms, hits or documents into categories.
    <template #actions
      ><AppButton variant="primary" @click="creating = true">Send terms to be rated</AppButton></template
    >
  </EmptyState>
  <StudyDialog v-if="creating" @close="creating = false" />
</template>
