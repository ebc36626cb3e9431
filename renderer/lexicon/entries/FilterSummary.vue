<script setup lang="ts">
import { computed } from 'vue';
import { TRAITS } from '#shared/lexicon/editing/find-entries';
import { useEntries } from '../../curation/entries-store';
import AppButton from '../../ui/AppButton.vue';
import { formatCount } from '../../ui/counts';

const entries = useEntries();
const summary = computed(() => {
  const { category, trait } = entries.filter;
  return [`${formatCount(entries.rows.length)} found`, category, trait && TRAITS[trait].label]
    .filter(Boolean)
    .join(' · ');
});
</script>

<template>
  <div v-if="entries.isFiltered" class="row">
    <span class="grow truncate muted small number" role="status">{{ summary }}</span>
    <AppButton variant="quiet" @click="entries.clearFilter">Show all</AppButton>
  </div>
</template>
