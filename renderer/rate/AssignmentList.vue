<script setup lang="ts">
import { FileOutput } from 'lucide-vue-next';
import { computed } from 'vue';
import { screenCount } from '#shared/ratings/kinds';
import type { Assignment, Study } from '#shared/ratings/study';
import AppButton from '../ui/AppButton.vue';
import { formatCount } from '../ui/counts';
import ProgressBar from '../ui/ProgressBar.vue';
import { useGold } from './gold-store';
import { exportPackets } from './packets';
import { useStudies } from './store';

/** Who has how much to do in one round. */
const { study, round } = defineProps<{ study: Study; round: number }>();
defineEmits<{ choose: [assignment: Assignment] }>();
const studies = useStudies();
const gold = useGold();

const rows = computed(() =>
  study.assignments
    .filter((assignment) => assignment.round === round)
    .map((assignment) => {
      const done = studies.answers?.get(assignment.id)?.size ?? 0;
      const total = screenCount(study, assignment.itemIds);
      const excluded = gold.choices.treatments.get(assignment.annotatorId) === 'excluded';
      const name = study.annotators.find(({ id }) => id === assignment.annotatorId)?.name;
      return {
        assignment,
        name,
        done,
        total,
        excluded,
        action: done === total ? 'Review' : done > 0 ? 'Resume' : 'Start',
      };
    }),
);
</script>

<template>
  <ul :aria-label="`Round ${round}`">
    <li v-for="{ assignment, name, done, total, excluded, action } in rows" :key="assignment.id">
      <span class="truncate name"
        ><bdi>{{ name }}</bdi> <span v-if="excluded" class="muted small">excluded</span></span
      >
      <ProgressBar :label="`Progress of ${name}`" :fraction="done / total" />
      <span class="muted number">{{ formatCount(done) }} of {{ formatCount(total) }}</span>
      <AppButton :aria-label="`${action} as ${name}`" @click="$emit('choose', assignment)">{{ action }}</AppButton>
      <AppButton
        variant="quiet"
        :disabled="excluded"
        :icon="FileOutput"
        :label="`Export the packet of ${name}`"
        @click="exportPackets([assignment])"
      />
    </li>
  </ul>
</template>

<style scoped>
ul {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 1fr auto 90px auto;
  column-gap: var(--space-3);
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
</style>
