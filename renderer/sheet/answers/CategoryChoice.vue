<script setup lang="ts">
import { ref, watch } from 'vue';
import AppButton from '../../ui/AppButton.vue';
import KeyHint from '../../ui/KeyHint.vue';
import { useShortcuts } from '../../ui/shortcuts';
import AnswerButton from './AnswerButton.vue';
import { digitKeys, type PaneProps } from './pane';

const { packet, place, rating, flow } = defineProps<PaneProps>();
const { categories = [], several = false } = packet.question?.kind === 'categories' ? packet.question : {};
/** After the digits come the letters that the sheet leaves free. */
const keys = [
  ...Array.from('123456789', digitKeys),
  ...Array.from('ABEFGHIJKLMNOPQRSTUWXYZ', (letter) => [`Key${letter}`]),
].slice(0, categories.length);

const ticked = ref<number[]>([]);
watch([() => place, () => String(rating)], () => (ticked.value = Array.isArray(rating) ? rating : []), {
  immediate: true,
});

async function choose(category: number) {
  if (!several) await flow.rate([category]);
  else if (flow.admit()) {
    const others = ticked.value.filter((each) => each !== category);
    ticked.value = others.length < ticked.value.length ? others : [...others, category];
  }
}

async function confirm() {
  if (ticked.value.length > 0) await flow.rate([...ticked.value].sort((a, b) => a - b));
}

/** On a button that the keyboard has reached, Enter stays that button's. */
const enter = () => (document.activeElement instanceof HTMLButtonElement ? document.activeElement.click() : confirm());

useShortcuts('Categories', [
  {
    keys: keys.flat(),
    hint: '1 – 9',
    label: 'Choose a category',
    run: (key) => choose(keys.findIndex((own) => own.includes(key))),
  },
  { keys: digitKeys(0), hint: '0', label: 'None of these', run: () => flow.rate([]) },
  ...(several ? [{ keys: ['Enter', 'NumpadEnter'], hint: 'Enter', label: 'Save and go on', run: enter }] : []),
]);
</script>

<template>
  <div class="categories" role="group" :aria-label="words.categories">
    <AnswerButton
      v-for="(name, category) in categories"
      :key="category"
      :pressed="ticked.includes(category)"
      @click="choose(category)"
    >
      <KeyHint v-if="category < keys.length" :name="keys[category][0]" aria-hidden="true" /> <bdi>{{ name }}</bdi>
    </AnswerButton>
    <AnswerButton :pressed="Array.isArray(rating) && rating.length + ticked.length === 0" @click="flow.rate([])">
      <KeyHint name="Digit0" aria-hidden="true" /> {{ words.noCategory }}
    </AnswerButton>
    <AnswerButton :pressed="rating === null && ticked.length === 0" @click="flow.rate(null)">
      <KeyHint name="KeyD" aria-hidden="true" /> {{ words.dontKnow }}
    </AnswerButton>
    <AppButton
      v-if="several"
      class="confirm"
      variant="primary"
      :disabled="ticked.length === 0"
      @mousedown.prevent
      @click="confirm"
    >
      {{ words.confirm }} <KeyHint name="Enter" aria-hidden="true" />
    </AppButton>
  </div>
</template>

<style scoped>
.categories {
  display: flex;
  flex-wrap: wrap;
  gap: 6px;
}

.categories > * {
  flex: 1 1 auto;
  padding-inline: var(--space-3);
  overflow-wrap: anywhere;
}

.categories .confirm {
  flex-basis: 100%;
}
</style>
