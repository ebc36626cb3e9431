<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import { screenAt } from '#shared/ratings/kinds';
import ContentVeil from '../../ui/ContentVeil.vue';
import ExampleText from '../../ui/ExampleText.vue';
import KeyHint from '../../ui/KeyHint.vue';
import { useShortcuts } from '../../ui/shortcuts';
import AnswerButton from './AnswerButton.vue';
import { digitKeys, type PaneProps } from './pane';

const { packet, place, rating, flow } = defineProps<PaneProps>();
const items = computed(() => screenAt(packet, packet.items, place));
const examples = computed(() => items.value.flatMap((item) => item.examples));
/** The best, while the worst is still to come. */
const best = ref<number>();
const picked = computed(() => (best.value !== undefined ? [best.value] : Array.isArray(rating) ? rating : []));
const ends = computed(() => [packet.scale.high, packet.scale.low]);
watch(
  () => place,
  () => (best.value = undefined),
);

/** Picking the best again takes it back. */
async function pick(position: number) {
  if (!flow.admit()) return;
  const first = best.value;
  if (first === undefined || first === position) best.value = first === undefined ? position : undefined;
  else await flow.rate([first, position]);
}

useShortcuts('Best and worst', [
  {
    keys: [1, 2, 3, 4].flatMap(digitKeys),
    hint: '1 – 4',
    label: 'Pick the best, then the worst',
    run: (key) => pick(Number(key.at(-1)) - 1),
  },
]);
</script>

<template>
  <div class="tuple column">
    <h2 aria-live="polite">{{ words.pick(ends[best === undefined ? 0 : 1]) }}</h2>
    <div class="terms" role="group" :aria-label="packet.instructions">
      <AnswerButton
        v-for="({ term }, position) in items"
        :key="position"
        class="row"
        :pressed="picked.includes(position)"
        @click="pick(position)"
      >
        <KeyHint :name="`Digit${position + 1}`" aria-hidden="true" />
        <bdi class="grow term">{{ term }}</bdi>
        <bdi v-if="picked.includes(position)" class="small">{{ ends[picked.indexOf(position)] }}</bdi>
      </AnswerButton>
    </div>
    <AnswerButton class="unknown" :pressed="rating === null && best === undefined" @click="flow.rate(null)">
      {{ words.dontKnow }} <KeyHint name="KeyD" aria-hidden="true" />
    </AnswerButton>
    <ContentVeil
      v-if="examples.length > 0"
      :notice="packet.contentNotice"
      :subject="`${packet.assignmentId}/${place}`"
      :words="words.veil"
      keyed
    >
      <ul :aria-label="words.examples">
        <li v-for="(example, index) in examples" :key="index"><ExampleText :example /></li>
      </ul>
    </ContentVeil>
  </div>
</template>

<style scoped>
.tuple {
  flex: 1 0 auto;
  gap: var(--space-2);
}

h2 {
  font-size: var(--text-lg);
  text-align: center;
}

.terms {
  display: grid;
  gap: 6px;
}

.terms > * {
  padding: var(--space-2) var(--space-3);
}

.term {
  font-size: 1.125rem;
  overflow-wrap: anywhere;
  text-align: center;
}

.unknown {
  align-self: center;
  padding-inline: var(--space-4);
}

ul {
  display: grid;
  gap: var(--space-2);
  padding: var(--space-3);
  border-radius: var(--radius-lg);
  background: var(--surface-sunken);
}

@media (height < 480px) {
  .terms {
    grid-template-columns: 1fr 1fr;
  }
}
</style>
