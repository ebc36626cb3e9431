<script setup lang="ts">
import { ChevronDown } from 'lucide-vue-next';
import { computed, ref, useTemplateRef } from 'vue';
import MethodOptions from '../../curation/MethodOptions.vue';
import { useMethods } from '../../curation/methods-store';
import { useLexicon, useLexicons } from '../../curation/store';
import AppButton from '../../ui/AppButton.vue';
import AppMenu from '../../ui/AppMenu.vue';
import { useShortcuts } from '../../ui/shortcuts';
import SideBySide from '../../ui/SideBySide.vue';
import AbsentSeeds from './AbsentSeeds.vue';
import EntriesPane from './EntriesPane.vue';
import EvidencePane from './EvidencePane.vue';
import GrowthBar from './GrowthBar.vue';
import QueuePane from './QueuePane.vue';
import SeedField from './SeedField.vue';
import StopWordsDialog from './StopWordsDialog.vue';
import { useDecisionKeys } from './use-decision-keys';

const lexicons = useLexicons();
const lexicon = useLexicon();
const methods = useMethods();
const method = computed(() => methods.find('lexicon', lexicons.current?.method));
const methodItems = computed(() =>
  methods.lexicon.map(({ id, label, description }) => ({
    label,
    description,
    checked: id === method.value?.id,
    run: () => lexicons.rankWith(id),
  })),
);
const editingStopWords = ref(false);
const seedField = useTemplateRef<{ focus: () => void }>('seedField');
const typeSeeds = () => seedField.value?.focus();

useShortcuts('Lexicon', [...useDecisionKeys(), { keys: ['KeyS'], label: 'Type seeds', run: typeSeeds }]);
</script>

<template>
  <div class="seeds">
    <div class="row">
      <SeedField ref="seedField" class="grow" />
      <AppMenu :groups="[methodItems]" wide>
        <AppButton variant="quiet">Method: {{ method?.label }}<ChevronDown aria-hidden="true" /></AppButton>
      </AppMenu>
      <MethodOptions v-if="method" :id="method.id" subject="lexicon" />
      <AppButton v-if="method?.findsStopWords" @click="editingStopWords = true">Stop words…</AppButton>
    </div>
    <AbsentSeeds />
    <GrowthBar v-if="lexicon.seeds.length > 0" />
  </div>
  <SideBySide columns="clamp(220px, 26%, 380px) minmax(0, 1fr) clamp(220px, 24%, 340px)">
    <QueuePane @type-seeds="typeSeeds" />
    <EvidencePane />
    <EntriesPane />
  </SideBySide>
  <StopWordsDialog v-if="method && editingStopWords" :method="method.id" @close="editingStopWords = false" />
</template>

<style scoped>
.seeds {
  display: grid;
  gap: var(--space-2);
  padding: 10px var(--space-4);
  border-bottom: 1px solid var(--border);
}
</style>
