<script setup lang="ts">
import { groups } from 'd3-array';
import { FileUp, Play, Settings2, Trash2 } from 'lucide-vue-next';
import { computed, ref, useTemplateRef, watchPostEffect } from 'vue';
import { splitTypedList } from '#shared/text/typed-list';
import AppButton from '../ui/AppButton.vue';
import { sizeOf } from './gold-choices';
import { useImports } from './import-store';
import { useDraft } from '../ui/use-draft';
import MethodsDialog from './MethodsDialog.vue';
import OptionsDialog from './OptionsDialog.vue';
import { useSetup } from './setup-store';
import { useComparisons } from './store';
import { comparisonOptions, MAX_CUTOFF } from '#shared/evaluation/options';

const MOST_CUTOFFS = 8;

const CUTOFF_RULE = `Type up to ${MOST_CUTOFFS} whole numbers from 1 to ${MAX_CUTOFF}, such as 40, 80, 3400.`;

/** Distinct and ascending, or absent if the text breaks the rule. */
function parseCutoffs(text: string): number[] | undefined {
  // "3,400" could be one number or two.
  if (/\b\d,\d{3}\b/.test(text)) return undefined;
  const typed = text.split(/[\s,;،]+/).filter(Boolean);
  const cutoffs = comparisonOptions.shape.cutoffs.safeParse([...new Set(typed.map(Number))]).data;
  return cutoffs && cutoffs.length <= MOST_CUTOFFS ? cutoffs.sort((a, b) => a - b) : undefined;
}

const setup = useSetup();
const comparisons = useComparisons();
const imports = useImports();
const dialog = ref<'methods' | 'options'>();

const goldSet = computed({ get: () => setup.goldSet?.id, set: (id) => setup.change({ goldSet: id }) });
const imported = computed(() => imports.all.find(({ id }) => id === goldSet.value));
const matching = computed({ get: () => setup.settings.matching, set: (to) => setup.change({ matching: to }) });
/** Emptied, it shows the lexicon's seeds again. */
const seeds = computed({
  get: () => setup.seeds.join(', '),
  set: (typed) => setup.change({ seeds: typed.trim() ? splitTypedList(typed) : undefined }),
});

const cutoffField = useTemplateRef<HTMLInputElement>('cutoffField');
const { text: typedCutoffs, listeners } = useDraft(() => setup.settings.cutoffs.join(', '));
watchPostEffect(() => cutoffField.value?.setCustomValidity(parseCutoffs(typedCutoffs.value) ? '' : CUTOFF_RULE));

function takeCutoffs() {
  const cutoffs = parseCutoffs(typedCutoffs.value);
  if (cutoffs) setup.change({ cutoffs });
}
</script>

<template>
  <form class="row" aria-label="Comparison" @submit.prevent="comparisons.compare">
    <div class="row gold">
      <label class="field grow">
        <span class="small muted">Gold set</span>
        <select v-model="goldSet" class="input truncate">
          <optgroup v-for="[label, sets] in groups(setup.goldSets ?? [], ({ group }) => group)" :key="label" :label>
            <option v-for="set in sets" :key="set.id" :value="set.id">{{ set.name }} ({{ sizeOf(set) }})</option>
          </optgroup>
        </select>
      </label>
      <AppButton v-if="setup.ofTerms" :icon="FileUp" label="Import a gold list…" @click="setup.importGold" />
      <AppButton v-if="imported" :icon="Trash2" label="Remove this gold list" @click="imports.remove(imported)" />
    </div>
    <label v-if="setup.ofTerms" class="field seeds">
      <span class="small muted">Seeds</span>
      <input v-model.lazy="seeds" class="input" dir="auto" placeholder="With commas between" required />
    </label>
    <label class="field cutoffs">
      <span class="small muted">K</span>
      <input
        ref="cutoffField"
        v-model="typedCutoffs"
        class="input number"
        :title="CUTOFF_RULE"
        v-on="listeners"
        @change="takeCutoffs"
      />
    </label>
    <label class="field">
      <span class="small muted">Matching</span>
      <select v-model="matching" class="input">
        <option value="stemmed">Stemmed</option>
        <option value="exact">Exact</option>
      </select>
    </label>
    <AppButton @click="dialog = 'methods'">
      Methods: {{ setup.systems.filter(setup.takesPart).length }} of {{ setup.systems.length }}
    </AppButton>
    <AppButton :icon="Settings2" label="More options" @click="dialog = 'options'" />
    <AppButton variant="primary" type="submit" :icon="Play" :disabled="!setup.request">Compare</AppButton>
  </form>
  <MethodsDialog v-if="dialog === 'methods'" @close="dialog = undefined" />
  <OptionsDialog v-if="dialog === 'options'" @close="dialog = undefined" />
</template>

<style scoped>
form {
  flex-wrap: wrap;
  padding: var(--space-2) var(--space-4) var(--space-3);
  border-bottom: 1px solid var(--border);
}

.row {
  align-items: end;
}

.field {
  grid-template-columns: minmax(0, 1fr);
  gap: 2px;
}

.input {
  height: var(--control-height);
}

.gold {
  flex: 3 1 280px;
  gap: var(--space-1);
  max-width: 480px;
}

.seeds {
  flex: 2 1 160px;
  max-width: 400px;
}

.cutoffs {
  width: 104px;
}
</style>
