<script setup lang="ts">
import { computed } from 'vue';
import type { Treatment } from '#shared/ratings/analysis/aggregate';
import { sideChanges, summaryOf, type GoldSet } from '#shared/ratings/gold/gold-set';
import { useGold } from '../rate/gold-store';
import { useStudies } from '../rate/store';
import AppDialog from '../ui/AppDialog.vue';
import { counted, formatCount } from '../ui/counts';
import InlineNotice from '../ui/InlineNotice.vue';
import { useAnswer } from '../ui/use-answer';

const MEANINGS: Record<Treatment, string> = {
  counted: 'Their ratings count as they were given.',
  reversed: 'Each of their ratings counts as 10 minus what they gave.',
  excluded: 'Their ratings stop counting, and later rounds do not ask them.',
};
const MOST_LISTED = 200;

const { set, place, treatment } = defineProps<{ set: GoldSet; place: number; treatment: Treatment; action: string }>();
const emit = defineEmits<{ close: [] }>();
const gold = useGold();
const annotatorId = useStudies().current?.annotators[place].id ?? '';
const { answer: after, error } = useAnswer(
  'Previewing',
  () => treatment,
  (asked, { signal }) => gold.preview(annotatorId, asked, signal),
);

const figuresOf = (each: GoldSet) => ({
  "Krippendorff's alpha": each.agreement.alphaInterval.value?.toFixed(2) ?? 'undefined',
  'Gold terms': formatCount(summaryOf(each).goldCount),
  'Terms without a rating': formatCount(each.terms.filter(({ ratings }) => ratings === 0).length),
});
const changes = computed(() => after.value && sideChanges(set, after.value));

async function confirm() {
  await gold.record({ kind: 'treatment', annotatorId, treatment });
  emit('close');
}
</script>

<template>
  <AppDialog
    :title="`${action} ${set.annotators[place].name}`"
    :description="`${MEANINGS[treatment]} The raw ratings stay as they are, and you can undo this at any time.`"
    :action
    :incomplete="!after"
    @close="emit('close')"
    @submit="confirm"
  >
    <InlineNotice v-if="error">{{ error }}</InlineNotice>
    <table class="number" aria-label="Effect">
      <thead class="muted">
        <tr>
          <td />
          <th>Now</th>
          <th>After</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="(figure, label) in figuresOf(set)" :key="label">
          <th scope="row">{{ label }}</th>
          <td>{{ figure }}</td>
          <td>
            <b>{{ after ? figuresOf(after)[label] : '…' }}</b>
          </td>
        </tr>
      </tbody>
    </table>
    <section v-for="(terms, side) in changes" :key="side">
      <h3>{{ terms.length > 0 ? counted(terms.length, 'term') : 'No term' }} {{ side }} the gold set</h3>
      <ul v-if="terms.length > 0" class="muted" tabindex="0" :aria-label="`Terms ${side}`">
        <li v-for="{ term } in terms.slice(0, MOST_LISTED)" :key="term">
          <bdi>{{ term }}</bdi>
        </li>
        <li v-if="terms.length > MOST_LISTED">and {{ formatCount(terms.length - MOST_LISTED) }} more</li>
      </ul>
    </section>
  </AppDialog>
</template>

<style scoped>
th,
td {
  font-weight: inherit;
  text-align: end;
}

tbody th {
  text-align: start;
}

ul {
  display: flex;
  flex-wrap: wrap;
  gap: 0 var(--space-4);
  max-height: 84px;
  overflow-y: auto;
}
</style>
