<script setup lang="ts">
import { TriangleAlert } from 'lucide-vue-next';
import { TREATMENTS, type Treatment } from '#shared/ratings/analysis/aggregate';
import { CONCERNS, type Results } from '#shared/ratings/gold/results';
import { useGold } from '../../rate/gold-store';
import { useStudies } from '../../rate/store';
import AppButton from '../../ui/AppButton.vue';
import { formatCount } from '../../ui/counts';
import ScrollingPage from '../../ui/ScrollingPage.vue';
import { TREATMENT_ACTIONS } from '../treatment-actions';

const MEANINGS = {
  'best-worst': 'Agreement is the share of pairs that someone orders as the others do. Guessing gives 0.5.',
  categories: 'Agreement is the share of an item’s other annotators who gave the very same answer.',
};

const { results } = defineProps<{ results: Results }>();
const studies = useStudies();
const gold = useGold();

const offered = (now: Treatment) =>
  TREATMENTS.filter((each) => each !== now && (each !== 'reversed' || results.kind === 'best-worst'));
const treat = (place: number, treatment: Treatment) =>
  gold.record({ kind: 'treatment', annotatorId: studies.current?.annotators[place].id ?? '', treatment });
</script>

<template>
  <ScrollingPage>
    <div>
      <h2>How each annotator answers</h2>
      <p class="muted">
        {{ MEANINGS[results.kind] }} A flag is a reason to look, and changes nothing. What you do here can be undone.
      </p>
    </div>
    <table aria-label="Annotators">
      <thead class="muted small">
        <tr>
          <th v-for="label in ['Annotator', 'Answers', 'Agreement']" :key="label">{{ label }}</th>
          <td />
        </tr>
      </thead>
      <tbody>
        <tr v-for="({ name, treatment, flag, answers, agreement }, place) in results.annotators" :key="place">
          <th scope="row">
            <b
              ><bdi>{{ name }}</bdi></b
            >
            <span v-if="treatment !== 'counted'" class="muted small">{{ treatment }}</span>
            <p v-if="flag" class="row concern small"><TriangleAlert aria-hidden="true" />{{ CONCERNS[flag] }}</p>
          </th>
          <td class="number">{{ formatCount(answers) }}</td>
          <td class="number">{{ agreement?.toFixed(2) ?? '–' }}</td>
          <td>
            <AppButton
              v-for="other in offered(treatment)"
              :key="other"
              variant="quiet"
              :aria-label="`${TREATMENT_ACTIONS[other]} ${name}`"
              @click="treat(place, other)"
            >
              {{ TREATMENT_ACTIONS[other] }}
            </AppButton>
          </td>
        </tr>
      </tbody>
    </table>
  </ScrollingPage>
</template>

<style scoped>
table {
  border-collapse: collapse;
}

th,
td {
  padding: 6px var(--space-2);
  border-bottom: 1px solid var(--border);
  font-weight: inherit;
  text-align: end;
}

tr > :first-child {
  overflow-wrap: anywhere;
  text-align: start;
}

.concern {
  color: var(--warning);
}
</style>
