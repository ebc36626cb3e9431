<script setup lang="ts">
import { sum } from 'd3-array';
import { SlidersHorizontal } from 'lucide-vue-next';
import { computed, shallowRef, watch } from 'vue';
import type { Report } from '#shared/report/report';
import { studyCandidates } from '#shared/formats/keyphrases';
import { newItem, type StudyCandidates } from '#shared/ratings/candidates';
import type { ComparisonRecord } from '#shared/storage/project-records';
import { withDocuments } from '../keyphrases/gather';
import { useStudies } from '../rate/store';
import StudyDialog from '../rate/StudyDialog.vue';
import AppButton from '../ui/AppButton.vue';
import { counted } from '../ui/counts';
import InlineNotice from '../ui/InlineNotice.vue';
import { useSetup } from './setup-store';

const { comparison, report } = defineProps<{ comparison: ComparisonRecord; report: Report }>();
const setup = useSetup();
const studies = useStudies();
const candidates = shallowRef<StudyCandidates>();
const count = computed(
  () => report.unrated?.length ?? sum(report.unratedKeyphrases ?? [], ({ keyphrases }) => keyphrases.length),
);
const unrated = computed(() => counted(count.value, report.unrated ? 'unrated term' : 'unrated phrase'));

async function send() {
  const origin = `The ${unrated.value} of “${comparison.name}”`;
  candidates.value = report.unratedKeyphrases
    ? studyCandidates(await withDocuments(comparison.request.corpus, report.unratedKeyphrases), origin)
    : { origin, items: (report.unrated ?? []).map(newItem), documents: [] };
}

// The new study's ratings then fill the gaps in this gold set. At once, since making a study leaves the screen.
watch(
  () => studies.current?.id,
  (id) => {
    if (!id || !candidates.value) return;
    setup.change({ goldSet: comparison.settings.goldSet, supplements: [...setup.settings.supplements, id] });
  },
  { flush: 'sync' },
);
</script>

<template>
  <InlineNotice v-if="count > 0" tone="warning">
    The methods list {{ unrated }}. Precision is a lower bound until all are rated.
    <template #actions>
      <AppButton class="send" :icon="SlidersHorizontal" @click="send">Send to be rated</AppButton>
    </template>
  </InlineNotice>
  <StudyDialog v-if="candidates" :candidates @close="candidates = undefined" />
</template>

<style scoped>
.send {
  color: var(--text);
}
</style>
