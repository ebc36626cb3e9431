<script setup lang="ts">
import { sum } from 'd3-array';
import { CircleCheck, Hourglass } from 'lucide-vue-next';
import { computed, ref } from 'vue';
import { kindOf, unitOf } from '#shared/ratings/kinds';
import type { Study } from '#shared/ratings/study';
import { currentScreen, goTo } from '../../frame/navigation';
import AppButton from '../../ui/AppButton.vue';
import { counted, formatCount } from '../../ui/counts';
import { useGold } from '../gold-store';
import { useStudies } from '../store';
import NextRoundDialog from './NextRoundDialog.vue';

const MOST_NAMED = 5;

/** Whose answers are awaited, what is in doubt, and the next step. */
const { study } = defineProps<{ study: Study }>();
const studies = useStudies();
const gold = useGold();
const planning = ref(false);

const awaited = computed(() => gold.standing?.awaited ?? []);
const owed = computed(() =>
  counted(
    sum(awaited.value, ({ count }) => count),
    kindOf(study).noun,
  ),
);
const doubted = computed(() => Object.values(gold.standing?.doubts ?? {}).flat().length);
const doubts = computed(() => `${counted(doubted.value, unitOf(study))} in doubt`);
const finish = () => gold.record({ kind: 'finish', assignments: study.assignments.length });
</script>

<template>
  <section class="row standing" aria-label="Where the study stands">
    <component :is="gold.standing?.step === 'finished' ? CircleCheck : Hourglass" aria-hidden="true" />
    <p v-if="!gold.standing" class="grow muted">{{ gold.error ?? 'Working out where the study stands…' }}</p>
    <p v-else-if="gold.standing.step === 'collect'" class="grow">
      <b>{{ owed }} still to come</b>, from
      <template v-for="({ name, count }, i) in awaited.slice(0, MOST_NAMED)" :key="name"
        >{{ i > 0 ? ', ' : '' }}<bdi>{{ name }}</bdi> ({{ formatCount(count) }})</template
      >{{ awaited.length > MOST_NAMED ? ` and ${awaited.length - MOST_NAMED} more` : '' }}.
      <template v-if="studies.rated">So far, {{ doubts }}.</template>
    </p>
    <p v-else-if="gold.standing.step === 'round'" class="grow">
      <b>{{ doubts }}</b>, and nothing is awaited. Another round can settle more.
    </p>
    <p v-else-if="gold.standing.step === 'adjudicate'" class="grow">
      <b>{{ doubts }}</b>, and nobody is left to ask. Adjudicate, or add an annotator.
    </p>
    <p v-else class="grow">
      <b>The study is finished.</b>
      {{ doubted > 0 ? `It leaves ${doubts} to the answers that it has.` : 'Nothing is left to ask or to decide.' }}
    </p>
    <template v-if="gold.standing && gold.standing.step !== 'finished'">
      <AppButton
        v-if="studies.rated"
        variant="quiet"
        title="Wait for nothing more, and let the answers so far decide"
        @click="finish"
        >Finish as it is</AppButton
      >
      <AppButton
        v-if="gold.standing.step === 'round'"
        variant="primary"
        :disabled="!gold.settled"
        @click="planning = true"
        >Plan the round…</AppButton
      >
      <AppButton v-else-if="gold.standing.step === 'adjudicate'" variant="primary" @click="gold.adjudicate()"
        >Decide them</AppButton
      >
      <AppButton v-else-if="currentScreen !== 'rate'" @click="goTo('rate')">Go on rating</AppButton>
    </template>
    <NextRoundDialog v-if="planning" :study @close="planning = false" />
  </section>
</template>

<style scoped>
.standing {
  min-height: 46px;
  padding: var(--space-2) var(--space-4);
  background: var(--surface-sunken);
  overflow-wrap: anywhere;
}
</style>
