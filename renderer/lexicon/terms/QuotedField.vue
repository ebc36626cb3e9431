<script setup lang="ts">
import type { Entry } from '#shared/lexicon/editing/entry';
import { QUOTED, setQuoted, type Quoted } from '#shared/lexicon/editing/glossary';
import type { Quotation } from '#shared/terminology/glossary-offers';
import { useLexicon } from '../../curation/store';
import AppButton from '../../ui/AppButton.vue';
import { useDraft } from '../../ui/use-draft';

/** A definition or an example with its source. While it is empty, the corpus's offers stand under it. */
const { entry, field } = defineProps<{ entry: Entry; field: Quoted; label: string; offers?: Quotation[] }>();
const lexicon = useLexicon();
const { text, listeners: onText } = useDraft(() => entry[field]);
const { text: source, listeners: onSource } = useDraft(() => entry[QUOTED[field]]);
const save = (quotation: Quotation) => lexicon.edit(setQuoted(entry.term, field, quotation.text, quotation.source));
</script>

<template>
  <div class="stack quoted" role="group" :aria-label="label">
    <label class="field">
      {{ label }}
      <textarea v-model="text" class="input" dir="auto" rows="2" v-on="onText" @change="save({ text, source })" />
    </label>
    <label v-if="text" class="row small">
      Source <input v-model="source" class="input grow" dir="auto" v-on="onSource" @change="save({ text, source })" />
    </label>
    <template v-else>
      <div v-for="offer in offers" :key="offer.text" class="row">
        <p class="grow">
          <bdi>{{ offer.text }}</bdi>{{ ' ' }}<bdi class="muted small">({{ offer.source }})</bdi>
        </p>
        <AppButton @click="save(offer)">Use</AppButton>
      </div>
      <p v-if="offers?.length === 0" class="muted small">The corpus offers none.</p>
    </template>
  </div>
</template>

<style scoped>
.quoted {
  gap: var(--space-2);
}
</style>
