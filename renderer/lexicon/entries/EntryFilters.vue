<script setup lang="ts">
import { ListFilter } from 'lucide-vue-next';
import { computed } from 'vue';
import { TRAITS, type Trait } from '#shared/lexicon/editing/find-entries';
import { useEntries } from '../../curation/entries-store';
import { useLexicon } from '../../curation/store';
import AppButton from '../../ui/AppButton.vue';
import AppMenu from '../../ui/AppMenu.vue';

const lexicon = useLexicon();
const entries = useEntries();
const { filter } = entries;

const groups = computed(() =>
  [
    lexicon.categories.map(({ name }) => ({
      label: name,
      checked: filter.category === name,
      run: () => (filter.category = filter.category === name ? undefined : name),
    })),
    (Object.keys(TRAITS) as Trait[]).map((trait) => ({
      label: TRAITS[trait].label,
      checked: filter.trait === trait,
      run: () => (filter.trait = filter.trait === trait ? undefined : trait),
    })),
  ].filter((group) => group.length > 0),
);
</script>

<template>
  <div class="row">
    <input
      v-model="filter.search"
      class="input grow"
      type="search"
      dir="auto"
      placeholder="Find terms"
      aria-label="Find in the lexicon"
    />
    <AppMenu :groups>
      <AppButton
        :variant="filter.category || filter.trait ? 'primary' : 'plain'"
        :icon="ListFilter"
        label="Narrow the lexicon"
      />
    </AppMenu>
  </div>
</template>
