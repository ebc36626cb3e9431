<script setup lang="ts">
import { computed, ref } from 'vue';
import { addTerms } from '#shared/lexicon/editing/edits';
import { knownSpelling } from '#shared/lexicon/editing/known-spelling';
import { matchingOfList } from '#shared/matcher/matching';
import { splitTermList } from '#shared/text/typed-list';
import { useEntries } from '../../curation/entries-store';
import { useLexicon } from '../../curation/store';
import AppButton from '../../ui/AppButton.vue';
import AppDialog from '../../ui/AppDialog.vue';
import { counted, formatCount } from '../../ui/counts';
import InlineNotice from '../../ui/InlineNotice.vue';
import { useJob } from '../../ui/use-job';

/** A text area takes seconds to lay out many thousands of lines, so a longer paste is kept beside it. */
const MOST_LINES_SHOWN = 500;
const PREVIEWED = 4;

const emit = defineEmits<{ close: [] }>();
const lexicon = useLexicon();
const entries = useEntries();
const saving = useJob();
const typed = ref('');
const pasted = ref('');
const category = ref('');
const allForms = ref(false);
const status = entries.shelf;

const terms = computed(() => splitTermList(`${pasted.value}\n${typed.value}`));
const known = computed(() => terms.value.filter((term) => knownSpelling(lexicon.saved, term) !== undefined).length);

function paste(event: ClipboardEvent) {
  const text = event.clipboardData?.getData('text/plain') ?? '';
  if (text.split('\n', MOST_LINES_SHOWN).length < MOST_LINES_SHOWN) return;
  event.preventDefault();
  pasted.value += `\n${text}`;
}

async function add() {
  if (terms.value.length === 0) return;
  const matching = matchingOfList(terms.value);
  const forms = allForms.value ? 'all' : matching.forms;
  await saving.run('Adding', () => lexicon.edit(addTerms(terms.value, status, category.value, { ...matching, forms })));
  if (saving.error.value) return;
  entries.clearFilter();
  emit('close');
}
</script>

<template>
  <AppDialog
    :title="`Add ${status} terms`"
    description="One on each line, or between commas. A star at either end stands for any letters: turb* matches turbine and turbulence."
    :action="`Add ${counted(terms.length, 'term')}`"
    :incomplete="terms.length === 0"
    @close="emit('close')"
    @submit="add"
  >
    <label class="field">
      Terms
      <textarea
        v-model="typed"
        class="input"
        dir="auto"
        rows="7"
        @paste="paste"
        @keydown.ctrl.enter="add"
        @keydown.meta.enter="add"
      />
    </label>
    <div v-if="pasted" class="row">
      <span class="grow truncate muted"
        >A long pasted list: <bdi>{{ terms.slice(0, PREVIEWED).join(', ') }}</bdi>…</span
      >
      <AppButton variant="quiet" @click="pasted = ''">Discard</AppButton>
    </div>
    <label class="field">
      Category (optional)
      <input v-model.trim="category" class="input" dir="auto" list="categories" maxlength="120" />
      <datalist id="categories"><option v-for="{ name } in lexicon.categories" :key="name" :value="name" /></datalist>
    </label>
    <label class="row"
      ><input v-model="allForms" type="checkbox" /> Match all forms, so that “storms” also counts “storm”</label
    >
    <InlineNotice v-if="saving.error.value">{{ saving.error.value }}</InlineNotice>
    <template #actions>
      <span class="grow muted small" role="status">{{ known > 0 ? `${formatCount(known)} already decided` : '' }}</span>
    </template>
  </AppDialog>
</template>
