<script setup lang="ts">
import { reactive, watchEffect, computed } from 'vue';
import type { Entry } from '#shared/lexicon/editing/entry';
import { QUOTED, setQuoted, type Quoted } from '#shared/lexicon/editing/glossary';
import type { Quotation } from '#shared/terminology/glossary-offers';
import { useLexicon } from '../../curation/store';
import AppButton from '../../ui/AppButton.vue';

/** A definition or an example with its source. While it is empty, the corpus's offers stand under it. */
const { entry, field } = defineProps<{ entry: Entry; field: Quoted; label: string; offers?: Quotation[] }>();
const lexicon = useLexicon();
const text = computed(() => entry[field]);
const source = computed(() => entry[QUOTED[field]]);
const typed = reactive({ text: '', source: '' });
watchEffect(() => (typed.text = text.value));
watchEffect(() => (typed.source = source.value));
const save = (quotation: Quotation) => lexicon.edit(setQuoted(entry.term, field, quotation.text, quotation.source));
</script>

<template>
  <div class="stack quoted" role="group" :aria-label="label">
    <label class="field">
      {{ label }}
      <textarea v-model="typed.text" class="input" dir="auto" rows="2" @change="save(typed)" />
    </label>
    <label v-if="typed.text" class="row small">
      Source <input v-model="typed.source" class="input grow" dir="auto" @change="save(typed)" />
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
