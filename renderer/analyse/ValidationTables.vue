<script setup lang="ts">
import { Plus } from 'lucide-vue-next';
import { computed, shallowRef } from 'vue';
import { harmfulTerms, validationTables } from '#shared/dictionary/analysis/tables';
import type { Validation } from '#shared/dictionary/analysis/validate';
import { UNCATEGORISED } from '#shared/dictionary/categories';
import type { Request } from '#shared/engine/protocol';
import { addTerms, distinctTexts } from '#shared/lexicon/editing/edits';
import { AS_SUGGESTED } from '#shared/matcher/matching';
import { useEntries } from '../curation/entries-store';
import { useLexicon, useLexicons } from '../curation/store';
import { call } from '../engine';
import ReportTable from '../frame/ReportTable.vue';
import AppButton from '../ui/AppButton.vue';
import { counted } from '../ui/counts';
import type { Sentences } from './sentences';
import SentencesDialog from './SentencesDialog.vue';

type Subject = Partial<Request<'listValidated'>>;
const FIRST_TERMS = 10;

/** `source` is the key of the labels. */
const { request, validation, source } = defineProps<{
  request: Request<'validateDictionary'>;
  validation: Validation;
  source: string;
}>();
const lexicons = useLexicons();
const lexicon = useLexicon();
const entries = useEntries();
const tables = computed(() => validationTables(validation));
const harmful = computed(() => harmfulTerms(validation));
const sentences = shallowRef<Sentences & { missed?: string }>();
const catchingFor = (category?: string) =>
  validation.catching.filter((each) => each.category === category).map(({ term }) => term);

function listing(title: string, subject: Subject, description?: string) {
  const { missed } = subject;
  const ask: Sentences['ask'] = (page, controls) =>
    call('listValidated', { ...request, words: catchingFor(missed), ...subject, ...page }, controls);
  return () => (sentences.value = { title, description, noun: 'document', missed, ask });
}

function opensCategory(row: number, column: number) {
  const { category } = validation.categories[row];
  const { columns, rows } = tables.value.categories;
  if (rows[row][column] === 0) return undefined;
  if (columns[column].label === 'Missed') return listing(`Missed documents of ${category}`, { missed: category });
  return columns[column].label === 'Wrong'
    ? listing(`Wrongly given ${category}`, { wronglyGiven: category })
    : undefined;
}

function opensConfusion(row: number, column: number) {
  if (column === 0 || tables.value.confusions.rows[row][column] === 0) return undefined;
  const { label } = validation.confusions[row];
  const given = validation.names.at(column - 1) ?? null;
  return listing(`Labelled ${label}, given ${given ?? 'no category'}`, { label, given });
}

const opensTerm = (terms: Validation['terms']) => (row: number, column: number) => {
  const { term, category, wrong } = terms[row];
  if (column === 0) return listing(`Documents with “${term}”`, { term });
  const isWrong = tables.value.terms.columns[column].label === 'Wrong' && wrong > 0;
  return isWrong ? listing(`“${term}” outside ${category}`, { term, outside: category }) : undefined;
};

function opensCatching(row: number, column: number) {
  const { term } = validation.catching[row];
  const description = 'In the half of the documents that may guide the lexicon.';
  return column === 0
    ? listing(`Documents with “${term}”`, { words: [term], withWords: true }, description)
    : undefined;
}

/** The labels have now guided the lexicon. That is stored first, so that no figure counts the term on its own evidence. */
async function add({ term, category }: { term: string; category: string }) {
  const record = lexicons.current;
  if (!record) return;
  if (!record.guidedBy?.includes(source))
    await lexicons.put({ ...record, guidedBy: distinctTexts(record.guidedBy ?? [], [source]) });
  const isNamed = category !== UNCATEGORISED || lexicon.saved.categories.has(category);
  await lexicon.edit(addTerms([term], 'accepted', isNamed ? category : '', AS_SUGGESTED));
  entries.offerUndo(`Added “${term}” to ${category}`, () => lexicon.mark([term], null));
}
</script>

<template>
  <p role="status">
    <strong class="number">Macro F1 {{ validation.macroF1?.toFixed(3) }}</strong>
    on {{ counted(validation.documents.tested, 'document')
    }}<template v-if="validation.guided"
      >, without the {{ counted(validation.documents.guiding, 'document') }} whose labels guided the lexicon</template
    >.
    <span class="muted">Click a count to read its documents.</span>
  </p>
  <ReportTable :table="tables.categories" :opens="opensCategory" />
  <ReportTable :table="tables.confusions" :opens="opensConfusion" />
  <ReportTable
    v-if="validation.catching.length > 0"
    :table="tables.catching"
    :opens="opensCatching"
    :first-rows="FIRST_TERMS"
  >
    <template #action="{ row }">
      <button
        class="add"
        :aria-label="`Add ${validation.catching[row].term} to ${validation.catching[row].category}`"
        @click="add(validation.catching[row])"
      >
        Add
      </button>
    </template>
  </ReportTable>
  <p v-else class="muted">No single word would catch several of the missed documents.</p>
  <ReportTable
    v-if="harmful.length > 0"
    :table="tables.harmful"
    :opens="opensTerm(harmful)"
    :first-rows="FIRST_TERMS"
  />
  <p v-else class="muted">Dropping any one term would not raise macro F1.</p>
  <ReportTable :table="tables.terms" :opens="opensTerm(validation.terms)" :first-rows="FIRST_TERMS" />
  <SentencesDialog v-if="sentences" v-slot="{ line }" :sentences :basis="request" @close="sentences = undefined">
    <template v-if="sentences.missed !== undefined">
      <AppButton v-for="term in line.words" :key="term" :icon="Plus" @click="add({ term, category: sentences.missed })">
        Add <bdi>{{ term }}</bdi>
      </AppButton>
    </template>
  </SentencesDialog>
</template>

<style scoped>
strong {
  font-size: var(--text-lg);
  font-weight: 600;
}

.add {
  color: var(--accent);
  font-weight: 600;
}
</style>
