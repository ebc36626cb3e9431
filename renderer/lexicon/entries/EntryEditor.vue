<script setup lang="ts">
import { ChevronDown, Merge, Split, Trash2 } from 'lucide-vue-next';
import { computed, watch } from 'vue';
import * as edits from '#shared/lexicon/editing/edits';
import { STATUS_IDS, type Entry } from '#shared/lexicon/editing/entry';
import { tidy } from '#shared/text/typed-list';
import { useEntries } from '../../curation/entries-store';
import { STATUSES } from '../../curation/statuses';
import { useLexicon } from '../../curation/store';
import AppButton from '../../ui/AppButton.vue';
import AppMenu from '../../ui/AppMenu.vue';
import { fieldOf } from '../../ui/fields';
import InlineNotice from '../../ui/InlineNotice.vue';
import { messageOf } from '../../ui/notices';
import NumberField from '../../ui/NumberField.vue';
import TextField from '../../ui/TextField.vue';
import CategoryPicker from './CategoryPicker.vue';
import CaughtForms from './CaughtForms.vue';
import MatchingFields from './MatchingFields.vue';
import PhraseList from './PhraseList.vue';

/** More than this are hardly spellings of one term, or seeds to start from. */
const FEW = 50;

/** Edits one entry or many. Each change is saved as its field is left. */
const { chosen } = defineProps<{ chosen: Entry[] }>();
const lexicon = useLexicon();
const entries = useEntries();

const terms = computed(() => chosen.map(({ term }) => term));
const only = computed(() => (chosen.length === 1 ? chosen[0] : undefined));
/** Why the last change was refused. */
const error = defineModel<string>('error');
watch(
  () => chosen,
  () => (error.value = undefined),
);

/** The value that all the entries share, if they do. */
const shared = <Field extends keyof Entry>(field: Field) =>
  computed(() => (chosen.every((entry) => entry[field] === chosen[0][field]) ? chosen[0][field] : undefined));
const status = shared('status');
const weight = shared('weight');
const contextual = shared('contextual');

/** Says whether the change was made. */
async function attempt(change: Promise<void>) {
  try {
    await change;
    return true;
  } catch (failure) {
    error.value = messageOf(failure);
    return false;
  }
}

const replace = (step: edits.Step, next: string) => attempt(entries.replace(step, next));
const addVariants = (phrases: string[]) => attempt(lexicon.edit(edits.addNewVariants(terms.value[0], phrases)));
const addExceptions = (phrases: string[]) => attempt(lexicon.edit(edits.addExceptions(terms.value[0], phrases)));

const statusChoices = computed(() =>
  STATUS_IDS.filter((id) => id !== 'seed' || chosen.length <= FEW).map((id) => ({
    ...STATUSES[id],
    checked: id === status.value,
    run: () => lexicon.mark(terms.value, id),
  })),
);
const mergeChoices = computed(() =>
  terms.value.map((head) => ({ label: head, run: () => replace(edits.addVariants(head, terms.value), head) })),
);
</script>

<template>
  <div class="editor stack" @input="error = undefined">
    <label v-if="only" class="field">
      Term
      <TextField :value="only.term" @commit="replace(edits.rename(only.term, $event), tidy($event))" />
    </label>
    <InlineNotice v-if="error">{{ error }}</InlineNotice>
    <div class="row">
      <AppMenu :groups="[statusChoices]">
        <AppButton
          :icon="status && STATUSES[status].icon"
          :aria-label="`Status: ${status ? STATUSES[status].label : 'Mixed'}`"
        >
          {{ status ? STATUSES[status].label : 'Mixed' }} <ChevronDown aria-hidden="true" />
        </AppButton>
      </AppMenu>
      <AppMenu v-if="!only && chosen.length <= FEW" :groups="[mergeChoices]">
        <AppButton :icon="Merge">Merge into</AppButton>
      </AppMenu>
      <span class="grow" />
      <AppButton variant="quiet" :icon="Trash2" label="Delete" @click="entries.remove(terms)" />
    </div>
    <CategoryPicker :chosen />
    <div class="row measures">
      <label class="row">
        Weight
        <NumberField
          :key="terms.join()"
          class="weight"
          :model-value="weight ?? undefined"
          :placeholder="weight === undefined ? 'Mixed' : ''"
          @commit="lexicon.edit(edits.setWeight(terms, $event ?? null))"
          @invalid.prevent="error = `The weight was not changed. ${fieldOf($event).validationMessage}`"
        />
      </label>
      <label class="row">
        <input
          type="checkbox"
          :checked="contextual"
          :indeterminate="contextual === undefined"
          @change="lexicon.edit(edits.setContextual(terms, fieldOf($event).checked))"
        />
        Depends on context
      </label>
    </div>
    <MatchingFields :chosen />
    <template v-if="only">
      <CaughtForms :key="`forms of ${only.term}`" :entry="only" />
      <PhraseList
        v-slot="{ phrase }"
        :key="`variants of ${only.term}`"
        title="Variants"
        noun="variant"
        placeholder="Another spelling, or part of one*"
        :phrases="only.variants"
        :add="addVariants"
        @remove="lexicon.edit(edits.removeVariant(only.term, $event))"
      >
        <AppButton
          variant="quiet"
          :icon="Split"
          :label="`Make ${phrase} a term of its own`"
          @click="lexicon.edit(edits.splitVariant(phrase))"
        />
      </PhraseList>
      <PhraseList
        title="Exceptions"
        noun="exception"
        placeholder="A phrase in which it does not count"
        :phrases="only.exceptions"
        :add="addExceptions"
        @remove="lexicon.edit(edits.removeException(only.term, $event))"
      />
      <label class="field">
        Note
        <TextField
          :key="only.term"
          :value="only.note"
          :rows="3"
          @commit="lexicon.edit(edits.setNote(only.term, $event))"
        />
      </label>
    </template>
  </div>
</template>

<style scoped>
.editor {
  gap: var(--space-3);
}

.measures {
  flex-wrap: wrap;
  column-gap: var(--space-4);
}

.weight {
  width: 72px;
}
</style>
