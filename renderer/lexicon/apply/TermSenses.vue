<script setup lang="ts">
import { computed, ref } from 'vue';
import type { Sense } from '#shared/lexicon/matching/term-senses';
import { useLexicon } from '../../curation/store';
import { call } from '../../engine';
import AppButton from '../../ui/AppButton.vue';
import { counted, formatCount } from '../../ui/counts';
import { useLatestAnswer } from '../../ui/use-latest-answer';
import type { Applied } from './applied';
import MatchLines from './MatchLines.vue';
import WrongButton from './WrongButton.vue';

const SHOWN = 100;

const { applied, term } = defineProps<{ applied: Applied; term: string }>();
defineEmits<{ close: [] }>();
const lexicon = useLexicon();
const {
  answer: senses,
  error,
  progress,
} = useLatestAnswer(
  'Grouping by meaning',
  () => ({ ...applied, term, limit: SHOWN }),
  (request, controls) => call('termSenses', request, controls),
);
const chosen = ref<number>();
const sense = computed(() => senses.value?.find(({ id }) => id === chosen.value) ?? senses.value?.at(0));
const shown = computed({ get: () => sense.value?.id, set: (id) => (chosen.value = id) });
const dropped = computed(() => senses.value?.find(({ isDropped }) => isDropped)?.total ?? 0);
const labelOf = ({ isDropped, words, total }: Sense) =>
  `${isDropped ? 'Dropped: ' : ''}${words.join(', ')} (${formatCount(total)})`;
</script>

<template>
  <MatchLines
    :title="term"
    label="Hits of one sense"
    :rows="sense?.hits ?? []"
    :line-of="(hit) => hit"
    :entries="applied.entries"
    :term
  >
    <template #summary>
      <template v-if="error || !senses">{{ error ?? progress?.stage }}</template>
      <template v-else-if="dropped > 0"
        ><strong>{{ counted(dropped, 'hit') }} dropped</strong> from every count.</template
      >
      <span v-else class="muted">Mark two or more wrong, and their like is dropped too.</span>
    </template>
    <template #actions>
      <select v-model="shown" class="input senses" aria-label="Sense">
        <option v-for="each in senses" :key="each.id" :value="each.id">{{ labelOf(each) }}</option>
      </select>
      <AppButton @click="$emit('close')">Sample</AppButton>
    </template>
    <template #before="{ row }">
      <WrongButton :pressed="sense?.isDropped ?? false" @click="lexicon.judge(term, row.key, !sense?.isDropped)" />
    </template>
  </MatchLines>
</template>

<style scoped>
.senses {
  max-width: 45%;
}
</style>
