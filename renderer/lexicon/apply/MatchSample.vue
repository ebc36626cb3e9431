<script setup lang="ts">
import { Ban, Dices, Pencil } from 'lucide-vue-next';
import { computed, ref } from 'vue';
import { addExceptions } from '#shared/lexicon/editing/edits';
import { falsePositives } from '#shared/lexicon/editing/history';
import { estimatePrecision } from '#shared/lexicon/matching/precision';
import { useLexicon } from '../../curation/store';
import { call } from '../../engine';
import AppButton from '../../ui/AppButton.vue';
import { counted, formatCount } from '../../ui/counts';
import { useLatestAnswer } from '../../ui/use-latest-answer';
import type { Applied } from './applied';
import MatchLines from './MatchLines.vue';
import TermSenses from './TermSenses.vue';
import WrongButton from './WrongButton.vue';

const SIZES = [20, 50, 100, 200];

const { applied, term } = defineProps<{ applied: Applied; term: string }>();
defineEmits<{ edit: [] }>();
const lexicon = useLexicon();
const size = ref(SIZES[0]);
const seed = ref(1);
const bySense = ref(false);
const isContextual = computed(() => lexicon.saved.entries.get(term)?.contextual);

const { answer: sample, error } = useLatestAnswer(
  'Drawing a sample',
  () => ({ ...applied, term, size: size.value, seed: seed.value }),
  (request, controls) => call('sampleMatches', request, controls),
);
const marked = computed(() => falsePositives(lexicon.log ?? []));
const verdict = computed(() => {
  if (!sample.value?.total) return undefined;
  const { matches, total } = sample.value;
  const wrong = matches.filter(({ key }) => marked.value.has(key)).length;
  return { wrong, drawn: matches.length, total, ...estimatePrecision(wrong, matches.length, total) };
});
const percent = (share: number) => `${Math.round(100 * share)}%`;
</script>

<template>
  <TermSenses v-if="bySense && isContextual" :applied :term @close="bySense = false" />
  <MatchLines
    v-else
    :title="term"
    label="Sample of matches"
    :rows="sample?.matches ?? []"
    :line-of="(match) => match"
    :entries="applied.entries"
    :term
  >
    <template #summary>
      <template v-if="verdict">
        <strong>Precision {{ percent(verdict.precision) }}</strong>
        <span class="muted">
          {{
            verdict.drawn < verdict.total ? ` (95% interval: ${percent(verdict.low)} to ${percent(verdict.high)})` : ''
          }}
          if the unmarked are right<br />
          {{ formatCount(verdict.wrong) }} marked wrong in
          {{ verdict.drawn < verdict.total ? `sample ${seed}: ${verdict.drawn} of` : 'all' }}
          {{ counted(verdict.total, 'hit') }}
        </span>
      </template>
      <template v-else>{{ error }}</template>
    </template>
    <template #actions>
      <AppButton v-if="isContextual" @click="bySense = true">Senses</AppButton>
      <select v-model="size" class="input" aria-label="Sample size">
        <option v-for="each in SIZES" :key="each" :value="each">{{ each }} hits</option>
      </select>
      <AppButton
        :icon="Dices"
        label="Draw another sample"
        :disabled="!verdict || verdict.drawn === verdict.total"
        @click="seed++"
      />
      <AppButton :icon="Pencil" label="Edit the term" @click="$emit('edit')" />
    </template>
    <template #before="{ row }">
      <WrongButton :pressed="marked.has(row.key)" @click="lexicon.judge(term, row.key, !marked.has(row.key))" />
    </template>
    <template #default="{ row }">
      <div v-if="marked.has(row.key)" class="row wrap">
        <AppButton
          v-for="{ phrase, removes } in row.exceptions"
          :key="phrase"
          :icon="Ban"
          @click="lexicon.edit(addExceptions(term, [phrase]))"
        >
          Except “{{ phrase }}” <span class="muted small number">{{ counted(removes, 'hit') }}</span>
        </AppButton>
      </div>
    </template>
  </MatchLines>
</template>
