<script setup lang="ts">
import { ListFilter } from 'lucide-vue-next';
import { computed, ref, useId, useTemplateRef } from 'vue';
import { PARTS_OF_SPEECH, type SuggestionFilter } from '#shared/lexicon/filter';
import { useCorpus } from '../../corpus/store';
import { useQueue } from '../../curation/queue-store';
import AppButton from '../../ui/AppButton.vue';
import { leaveField } from '../../ui/fields';
import NumberField from '../../ui/NumberField.vue';
import { useShortcuts } from '../../ui/shortcuts';

const LENGTHS = [
  { label: 'Any' },
  { label: 'Single words', maxWords: 1 },
  { label: 'Phrases', minWords: 2 },
  { label: 'Two words', minWords: 2, maxWords: 2 },
  { label: 'Three or more', minWords: 3 },
];

const corpus = useCorpus();
const queue = useQueue();
const id = useId();
const searchBox = useTemplateRef<HTMLInputElement>('searchBox');
const open = ref(false);

function change(part: SuggestionFilter) {
  queue.filter = { ...queue.filter, ...part };
}

/** One part of the filter as a control's model. An empty control leaves it out. */
const model = <Name extends keyof SuggestionFilter>(name: Name) =>
  computed({
    get: () => queue.filter[name],
    set: (value) => change({ [name]: value === '' || value === false ? undefined : value }),
  });
const search = model('search');
const partOfSpeech = model('partOfSpeech');
const rising = model('rising');
const minCount = model('minCount');
const maxCount = model('maxCount');
const length = computed({
  get: () =>
    LENGTHS.findIndex((each) => each.minWords === queue.filter.minWords && each.maxWords === queue.filter.maxWords),
  set: (index) => change({ minWords: LENGTHS[index].minWords, maxWords: LENGTHS[index].maxWords }),
});
const inUse = computed(
  () => [length.value, partOfSpeech.value, minCount.value ?? maxCount.value, rising.value].filter(Boolean).length,
);

useShortcuts('Finding suggestions', [
  { keys: ['Slash', 'Mod+KeyF'], label: 'Search the suggestions', run: () => searchBox.value?.select() },
  { keys: ['KeyF'], label: 'Show or hide the filters', run: () => (open.value = !open.value) },
]);
</script>

<template>
  <div
    class="filters stack"
    role="search"
    aria-label="Suggestions"
    @keydown.enter="leaveField"
    @keydown.esc="leaveField"
  >
    <div class="row">
      <input
        ref="searchBox"
        v-model="search"
        class="input grow"
        type="search"
        dir="auto"
        spellcheck="false"
        placeholder="Search"
        aria-label="Search the suggestions"
        @keydown.down.prevent="leaveField"
      />
      <AppButton
        :variant="inUse > 0 ? 'primary' : 'plain'"
        :icon="ListFilter"
        :aria-expanded="open"
        :aria-controls="id"
        @click="open = !open"
        @keydown.enter.stop
      >
        Filters{{ inUse > 0 ? ` · ${inUse}` : '' }}
      </AppButton>
    </div>
    <div v-show="open" :id class="choices small">
      <label class="field">
        Length
        <select v-model="length" class="input">
          <option v-for="({ label }, index) in LENGTHS" :key="label" :value="index">{{ label }}</option>
        </select>
      </label>
      <label class="field">
        Part of speech
        <select v-model="partOfSpeech" class="input" :disabled="!corpus.summary?.hasFullTags">
          <option :value="undefined">Any</option>
          <option v-for="name in PARTS_OF_SPEECH" :key="name" :value="name">
            {{ name[0].toUpperCase() + name.slice(1) }}s
          </option>
        </select>
      </label>
      <label class="field">Uses at least <NumberField v-model="minCount" whole :min="1" /></label>
      <label class="field">Uses at most <NumberField v-model="maxCount" whole :min="1" /></label>
      <label v-if="corpus.sources.length > 1" class="row whole">
        <input v-model="rising" type="checkbox" @click="$event.detail > 0 && leaveField($event)" />
        <span class="truncate"
          >New or rising in <bdi>{{ corpus.sources.at(-1)?.name }}</bdi></span
        >
      </label>
    </div>
  </div>
</template>

<style scoped>
.filters {
  gap: var(--space-2);
  padding: var(--space-2);
}

.choices {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: var(--space-2);
}

.whole {
  grid-column: 1 / -1;
}
</style>
