<script setup lang="ts">
import { Award, UserRoundPlus } from 'lucide-vue-next';
import { computed, ref } from 'vue';
import type { Ratings } from '#shared/ratings/fold';
import type { Annotator, Study } from '#shared/ratings/study';
import { goTo } from '../shell/navigation';
import AppButton from '../ui/AppButton.vue';
import { counted, formatCount } from '../ui/counts';
import NameDialog from '../ui/NameDialog.vue';
import ProgressBar from '../ui/ProgressBar.vue';
import { useStudies } from './store';

const { study, ratings } = defineProps<{ study: Study; ratings: Ratings }>();
defineEmits<{ choose: [annotator: Annotator] }>();
const studies = useStudies();
const adding = ref(false);

const rows = computed(() =>
  study.annotators.map((annotator) => {
    const done = ratings.get(annotator.id)?.size ?? 0;
    const finished = done === study.items.length;
    return { annotator, done, finished, action: finished ? 'Review' : done > 0 ? 'Resume' : 'Start' };
  }),
);
</script>

<template>
  <div class="page">
    <div>
      <h2>Who is rating?</h2>
      <p class="muted">
        Each annotator gets {{ counted(study.items.length, 'term') }} in an order of their own, and can stop and resume
        at any time.
      </p>
    </div>
    <ul aria-label="Annotators">
      <li v-for="{ annotator, done, finished, action } in rows" :key="annotator.id">
        <span class="truncate name"
          ><bdi>{{ annotator.name }}</bdi></span
        >
        <ProgressBar :label="`Progress of ${annotator.name}`" :fraction="done / study.items.length" />
        <span class="muted number">{{ formatCount(done) }} of {{ formatCount(study.items.length) }}</span>
        <AppButton
          :variant="finished ? 'plain' : 'primary'"
          :aria-label="`${action} as ${annotator.name}`"
          @click="$emit('choose', annotator)"
        >
          {{ action }}
        </AppButton>
      </li>
    </ul>
    <div class="row actions">
      <AppButton variant="quiet" :icon="UserRoundPlus" @click="adding = true">Add an annotator</AppButton>
      <AppButton v-if="ratings.size > 0" :icon="Award" @click="goTo('gold')">See the gold set</AppButton>
    </div>
    <NameDialog
      v-if="adding"
      title="Add an annotator"
      action="Add"
      @save="studies.addAnnotator"
      @close="adding = false"
    />
  </div>
</template>

<style scoped>
.page {
  display: grid;
  grid-template-columns: minmax(0, 640px);
  place-content: start center;
  gap: var(--space-4);
  overflow-y: auto;
  padding: 10vh var(--space-5) var(--space-5);
}

h2 {
  font-size: var(--text-xl);
}

ul {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 1fr auto 100px;
  column-gap: var(--space-4);
  border: 1px solid var(--border);
  border-radius: var(--radius-lg);
}

li {
  display: grid;
  grid-column: 1 / -1;
  grid-template-columns: subgrid;
  align-items: center;
  padding: var(--space-3) var(--space-4);
}

li + li {
  border-top: 1px solid var(--border);
}

.name {
  font-weight: 600;
}

.number {
  text-align: end;
}

.actions {
  justify-content: space-between;
}
</style>
