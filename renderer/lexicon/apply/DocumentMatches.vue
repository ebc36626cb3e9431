<script setup lang="ts">
import { ChevronLeft, ChevronRight } from 'lucide-vue-next';
import { ref, watch } from 'vue';
import { call } from '../../engine';
import AppButton from '../../ui/AppButton.vue';
import { counted, formatCount } from '../../ui/counts';
import { useAnswer } from '../../ui/use-answer';
import type { Applied } from './applied';
import MatchLines from './MatchLines.vue';

const PAGE = 50;

const { applied, category } = defineProps<{ applied: Applied; title: string; category?: string }>();
const offset = ref(0);
watch(
  () => applied,
  () => (offset.value = 0),
);
const { answer, error } = useAnswer(
  'Finding documents',
  () => ({ ...applied, category, offset: offset.value, limit: PAGE }),
  (request, controls) => call('matchingDocuments', request, controls),
);
</script>

<template>
  <MatchLines
    :title
    label="Matching documents"
    :rows="answer?.documents ?? []"
    :line-of="({ first }) => first"
    :entries="applied.entries"
  >
    <template #summary>
      <span v-if="answer?.total" class="muted">
        {{ formatCount(offset + 1) }} to {{ formatCount(offset + answer.documents.length) }} of
        {{ counted(answer.total, 'matching document') }}, most hits first
      </span>
      <template v-else>{{ answer ? 'No document matches.' : error }}</template>
    </template>
    <template #actions>
      <AppButton :icon="ChevronLeft" label="Previous documents" :disabled="offset === 0" @click="offset -= PAGE" />
      <AppButton
        :icon="ChevronRight"
        label="Next documents"
        :disabled="answer && offset + PAGE >= answer.total"
        @click="answer && (offset += PAGE)"
      />
    </template>
    <template #default="{ row }">
      <p class="truncate muted small">
        <bdi>{{ row.first.id }}</bdi> · {{ counted(row.hits, 'hit') }} · {{ row.terms.join(', ') }}
      </p>
    </template>
  </MatchLines>
</template>
