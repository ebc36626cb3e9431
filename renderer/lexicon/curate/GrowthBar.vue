<script setup lang="ts">
import { watchDebounced } from '@vueuse/core';
import { ChevronDown } from 'lucide-vue-next';
import { computed, shallowRef } from 'vue';
import { useCorpus } from '../../corpus/store';
import { useMethods } from '../../curation/methods-store';
import { useQueue } from '../../curation/queue-store';
import { useLexicon, useLexicons } from '../../curation/store';
import { call } from '../../engine';
import AppButton from '../../ui/AppButton.vue';
import AppMenu from '../../ui/AppMenu.vue';
import KeyHint from '../../ui/KeyHint.vue';
import { useShortcuts } from '../../ui/shortcuts';
import { useLatestAnswer } from '../../ui/use-latest-answer';
import CategoryDot from '../entries/CategoryDot.vue';

/** Coverage is counted once the curator pauses, so that it never holds up a decision. */
const PAUSE_MILLISECONDS = 700;
const DIGITS = Array.from({ length: 9 }, (_, i) => `Digit${i + 1}`);
const ORDERS = { likeliest: 'Likeliest first', coverage: 'Most new documents first' };

const corpus = useCorpus();
const lexicons = useLexicons();
const lexicon = useLexicon();
const queue = useQueue();
const methods = useMethods();

const settled = shallowRef(lexicon.toMatch);
watchDebounced(
  () => lexicon.toMatch,
  (entries) => (settled.value = entries),
  { debounce: PAUSE_MILLISECONDS },
);
const { answer: report } = useLatestAnswer(
  'Counting',
  () => (corpus.corpus && settled.value.length > 0 ? { corpus: corpus.corpus, entries: settled.value } : undefined),
  (request, controls) => call('matchReport', request, controls),
);
const share = computed(() => report.value && report.value.matched.documents / report.value.corpus.documents);

const order = computed(() => lexicons.current?.order ?? 'likeliest');
const menu = computed(() => {
  const orders = (['likeliest', 'coverage'] as const).map((id) => ({
    label: ORDERS[id],
    checked: id === order.value,
    run: () => lexicons.orderBy(id),
  }));
  const columns = lexicon.grown.length > 0 ? (corpus.summary?.columns ?? []) : [];
  const guides = columns.map((column) => {
    const checked = column === lexicons.current?.labels;
    return {
      label: `Learn from the labels in ${column}`,
      checked,
      run: () => lexicons.guideBy(checked ? undefined : column),
    };
  });
  return guides.length > 0 ? [orders, guides] : [orders];
});

async function file(place: number) {
  const category = lexicon.grown.at(place);
  if (category) await queue.decide('accepted', category.name);
}
useShortcuts('Categories', [
  { keys: DIGITS, hint: '1–9', label: 'Accept the term into that category', run: (key) => file(DIGITS.indexOf(key)) },
]);
</script>

<template>
  <div class="row wrap small bar">
    <AppButton
      v-for="({ name }, place) in lexicon.grown"
      :key="name"
      variant="quiet"
      :title="`Accept into ${name}`"
      @click="file(place)"
    >
      <CategoryDot :name /><bdi>{{ name }}</bdi
      ><KeyHint v-if="place < DIGITS.length" :name="DIGITS[place]" aria-hidden="true" />
    </AppButton>
    <span class="grow truncate muted number coverage">
      <template v-if="share !== undefined">
        Covers {{ share.toLocaleString('en', { style: 'percent', maximumSignificantDigits: 3 }) }} of the documents
      </template>
    </span>
    <AppMenu v-if="methods.find('lexicon', lexicons.current?.method)?.givesChances" :groups="menu">
      <AppButton variant="quiet">{{ ORDERS[order] }}<ChevronDown aria-hidden="true" /></AppButton>
    </AppMenu>
  </div>
</template>

<style scoped>
.bar {
  gap: 0;
}

.coverage {
  min-width: 90px;
  text-align: end;
}
</style>
