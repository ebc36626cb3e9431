<script setup lang="ts">
import { Award } from 'lucide-vue-next';
import { goTo } from '../frame/navigation';
import AppButton from '../ui/AppButton.vue';
import EmptyState from '../ui/EmptyState.vue';
import { useSetup } from './setup-store';

const setup = useSetup();
</script>

<template>
  <EmptyState v-if="setup.ofTerms" :icon="Award" title="No gold set yet">
    Methods are scored against terms known to be right: from a study, a lexicon or a list that you import.
    <template #actions>
      <AppButton variant="primary" @click="setup.importGold">Import a gold list…</AppButton>
      <AppButton @click="goTo('rate')">Go to Rate</AppButton>
    </template>
  </EmptyState>
  <EmptyState v-else :icon="Award" title="No gold keyphrases yet">
    Accept some phrases, rate them in a study, or import documents that have keyphrases.
    <template #actions><AppButton variant="primary" @click="goTo('keyphrases')">Go to Keyphrases</AppButton></template>
  </EmptyState>
</template>
