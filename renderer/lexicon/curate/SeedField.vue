<script setup lang="ts">
import { computedAsync } from '@vueuse/core';
import { X } from 'lucide-vue-next';
import { computed, onMounted, ref, useId, useTemplateRef, watch } from 'vue';
import { typedSeeds, unseed } from '#shared/lexicon/editing/seeds';
import { matchingOfList } from '#shared/matcher/matching';
import { LIST_SEPARATOR } from '#shared/text/typed-list';
import { useCorpus } from '../../corpus/store';
import { useLexicon } from '../../curation/store';
import { call } from '../../engine';
import { formatCount } from '../../ui/counts';
import CategoryDot from '../entries/CategoryDot.vue';

const COMPLETIONS = 8;

const corpus = useCorpus();
const lexicon = useLexicon();
const id = useId();
const input = useTemplateRef<HTMLInputElement>('input');
const focused = ref(false);
const text = ref('');
/** The category that was named last, which takes the seeds that follow while the field has the focus. */
const category = ref<string>();
const prefix = computed(() => text.value.trimStart());
/** At -1, Enter adds the text as it was typed. */
const highlighted = ref(-1);

const found = computedAsync(async () => {
  if (!corpus.corpus || !prefix.value) return [];
  // A corpus that cannot be read is reported by the queue; here it only means no completions.
  return call('completeTerm', { corpus: corpus.corpus, prefix: prefix.value, limit: COMPLETIONS }).catch(() => []);
}, []);
const completions = computed(() =>
  focused.value && prefix.value ? found.value.filter(({ term }) => !lexicon.seeds.includes(term)) : [],
);
watch([text, found], () => (highlighted.value = -1));

const placeholder = computed(() => {
  if (lexicon.seeds.length === 0)
    return 'A few words with commas between them, or by category: “anger: angry, furious”';
  if (!focused.value) return 'Add a seed';
  return category.value
    ? `Add to ${category.value}, or name another category`
    : 'Add another, or press Enter to review';
});

async function add(list: string) {
  text.value = '';
  const typed = typedSeeds(list, category.value);
  category.value = typed.category;
  const seeds = typed.seeds.map((seed) => ({ ...seed, term: lexicon.spelling(seed.term) }));
  await lexicon.decide(
    seeds.map((seed) => ({ term: seed.term, status: 'seed', ...(seed.category && { categories: [seed.category] }) })),
    matchingOfList(seeds.map(({ term }) => term)),
  );
}

async function addFinished() {
  const parts = text.value.split(LIST_SEPARATOR);
  const unfinished = parts.pop() ?? '';
  if (parts.length === 0) return;
  const adding = add(parts.join());
  text.value = unfinished.trimStart();
  await adding;
}

/** A text box would turn the line breaks of a pasted list into spaces. */
async function paste(event: ClipboardEvent) {
  const pasted = event.clipboardData?.getData('text') ?? '';
  if (!LIST_SEPARATOR.test(pasted)) return;
  event.preventDefault();
  await add(`${text.value},${pasted}`);
}

async function enter(event: KeyboardEvent) {
  if (event.isComposing) return;
  if (!prefix.value) input.value?.blur();
  await add(highlighted.value >= 0 ? completions.value[highlighted.value].term : text.value);
}

function highlight(step: number) {
  if (!prefix.value) input.value?.blur();
  highlighted.value = Math.max(-1, Math.min(highlighted.value + step, completions.value.length - 1));
}

function leave() {
  focused.value = false;
  category.value = undefined;
}

const focus = () => input.value?.focus();
onMounted(() => {
  if (lexicon.seeds.length === 0) focus();
});
defineExpose({ focus });
</script>

<template>
  <div class="row seed-field">
    <label :for="id" class="muted">Seeds</label>
    <ul v-if="lexicon.seeds.length > 0" aria-label="Chosen seeds">
      <li v-for="seed in lexicon.seeds" :key="seed" class="chip">
        <CategoryDot v-if="lexicon.categoryOf(seed)" :name="lexicon.categoryOf(seed)?.name ?? ''" />
        <span class="truncate" dir="auto" :title="lexicon.categoryOf(seed)?.name">{{ seed }}</span>
        <button :aria-label="`Remove the seed ${seed}`" @click="lexicon.edit(unseed(seed))">
          <X aria-hidden="true" />
        </button>
      </li>
    </ul>
    <div class="entry">
      <input
        :id
        ref="input"
        v-model="text"
        role="combobox"
        dir="auto"
        spellcheck="false"
        aria-autocomplete="list"
        :aria-expanded="completions.length > 0"
        :aria-controls="`${id}-list`"
        :aria-activedescendant="highlighted >= 0 ? `${id}-${highlighted}` : undefined"
        :placeholder
        @input="addFinished"
        @paste="paste"
        @keydown.enter="enter"
        @keydown.down.prevent="highlight(1)"
        @keydown.up.prevent="highlight(-1)"
        @keydown.esc="input?.blur()"
        @focus="focused = true"
        @blur="leave"
      />
      <ul
        v-show="completions.length > 0"
        :id="`${id}-list`"
        class="popup"
        role="listbox"
        aria-label="Words of the corpus"
      >
        <li
          v-for="({ term, count }, index) in completions"
          :id="`${id}-${index}`"
          :key="term"
          class="popup-item"
          role="option"
          :aria-selected="index === highlighted"
          :data-highlighted="index === highlighted || undefined"
          @mousedown.prevent="add(term)"
        >
          <span class="grow truncate"
            ><bdi>{{ term }}</bdi></span
          >
          <span class="muted small number">{{ formatCount(count) }}</span>
        </li>
      </ul>
    </div>
  </div>
</template>

<style scoped>
.seed-field {
  padding: 3px 10px;
  border: 1px solid var(--border-strong);
  border-radius: var(--radius);
}

.seed-field:has(input:focus) {
  outline: 2px solid var(--accent);
  outline-offset: -1px;
}

.seed-field > ul {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-1);
  max-height: 80px;
  overflow-y: auto;
}

@media (height < 700px) {
  .seed-field > ul {
    max-height: 52px;
  }
}

.chip {
  display: flex;
  align-items: center;
  max-width: 240px;
  padding-inline-start: 10px;
  border-radius: 12px;
  background: var(--accent-soft);
  color: var(--accent);
  font-weight: 500;
  line-height: 24px;
}

.chip > :first-child:not(.truncate) {
  margin-inline-end: 5px;
}

.chip button {
  display: grid;
  flex: none;
  place-items: center;
  width: 24px;
  border-radius: 50%;
}

.chip button:hover,
.popup-item:hover {
  background: var(--surface-hover);
}

.chip .lucide {
  width: 12px;
}

.entry {
  position: relative;
  flex: 1 0 90px;
}

input {
  width: 100%;
  height: 24px;
  border: 0;
  outline: none;
  background: none;
}

.popup {
  position: absolute;
  top: calc(100% + var(--space-2));
  width: 260px;
}
</style>
