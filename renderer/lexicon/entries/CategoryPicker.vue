<script setup lang="ts">
import { Check, Minus } from 'lucide-vue-next';
import { computed, ref } from 'vue';
import { addToCategory, takeFromCategory } from '#shared/lexicon/editing/edits';
import type { Entry } from '#shared/lexicon/editing/entry';
import { useLexicon } from '../../curation/store';
import CategoryDot from './CategoryDot.vue';

const { chosen } = defineProps<{ chosen: Entry[] }>();
const lexicon = useLexicon();
const typed = ref('');

const terms = () => chosen.map(({ term }) => term);
const options = computed(() =>
  lexicon.categories.map(({ name }) => {
    const members = chosen.filter(({ categories }) => categories.includes(name)).length;
    return { name, all: members === chosen.length, some: members > 0 };
  }),
);

async function create() {
  const name = typed.value.trim();
  typed.value = '';
  if (name) await lexicon.edit(addToCategory(terms(), name));
}
</script>

<template>
  <div class="field" role="group" aria-label="Categories">
    Categories
    <div v-if="options.length > 0" class="row options">
      <button
        v-for="{ name, all, some } in options"
        :key="name"
        type="button"
        class="row"
        :aria-pressed="all || (some && 'mixed')"
        @click="lexicon.edit((all ? takeFromCategory : addToCategory)(terms(), name))"
      >
        <CategoryDot :name />
        <bdi class="truncate">{{ name }}</bdi>
        <component :is="all ? Check : Minus" v-if="some" aria-hidden="true" />
      </button>
    </div>
    <input
      v-model="typed"
      class="input"
      dir="auto"
      maxlength="120"
      aria-label="New category"
      placeholder="New category"
      @keydown.enter.prevent="create"
      @blur="create"
    />
  </div>
</template>

<style scoped>
.options {
  flex-wrap: wrap;
  gap: var(--space-1);
  min-width: 0;
}

button {
  gap: 6px;
  max-width: 100%;
  padding: 2px 10px;
  border: 1px solid var(--border-strong);
  border-radius: 99px;
}

button[aria-pressed='true'] {
  border-color: var(--accent);
  background: var(--accent-soft);
}
</style>
