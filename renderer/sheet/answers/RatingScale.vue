<script setup lang="ts">
import { TOP_RATING } from '#shared/ratings/sheet';
import KeyHint from '../../ui/KeyHint.vue';
import { useShortcuts } from '../../ui/shortcuts';
import AnswerButton from './AnswerButton.vue';
import { digitKeys, type PaneProps } from './pane';

const { flow } = defineProps<PaneProps>();
const values = Array.from({ length: TOP_RATING + 1 }, (_, value) => value);

useShortcuts('Scale', [
  {
    keys: values.slice(0, -1).flatMap(digitKeys),
    hint: '0 – 9',
    label: 'Rate and go on',
    run: (key) => flow.press(Number(key.at(-1))),
  },
  { keys: ['KeyT', 'NumpadAdd'], label: 'Rate 10 (or type 1, 0)', run: () => flow.press(TOP_RATING) },
]);
</script>

<template>
  <div class="scale" role="group" :aria-label="words.scale(packet.scale.low, packet.scale.high)">
    <p class="row ends muted">
      <span
        ><b>0</b> <bdi>{{ packet.scale.low }}</bdi></span
      >
      <span class="keys small">
        <KeyHint name="0 – 9" dir="ltr" /> {{ words.digitKeys }} <KeyHint name="KeyT" /> {{ words.tenKey }}
      </span>
      <span class="top"
        ><bdi>{{ packet.scale.high }}</bdi> <b>10</b></span
      >
    </p>
    <AnswerButton
      v-for="value in values"
      :key="value"
      class="number"
      :pressed="value === rating"
      @click="flow.rate(value)"
    >
      {{ value }}
    </AnswerButton>
    <AnswerButton class="unknown" :pressed="rating === null" @click="flow.rate(null)">
      {{ words.dontKnow }} <KeyHint class="keys" name="KeyD" aria-hidden="true" />
    </AnswerButton>
  </div>
</template>

<style scoped>
.scale {
  display: grid;
  grid-template-columns: repeat(11, 1fr) auto;
  gap: 6px;
}

.ends {
  grid-column: 1 / -2;
  justify-content: space-between;
}

.ends span {
  display: flex;
  align-items: baseline;
  gap: 6px;
}

button {
  height: 52px;
  font-size: 1.125rem;
}

button:first-of-type {
  grid-column: 1;
}

.unknown {
  margin-inline-start: var(--space-2);
  padding: 0 var(--space-3);
  font-size: var(--text-md);
}

@media (width < 720px), (height < 480px) {
  .scale {
    grid-template-columns: repeat(6, minmax(0, 1fr));
  }

  /* Over two rows of buttons the labels are a legend: at the far end, that of 10 would stand over the 5. */
  .ends {
    grid-column: 1 / -1;
    justify-content: center;
    gap: var(--space-5);
  }

  .ends .top {
    flex-direction: row-reverse;
  }

  .unknown {
    margin: 0;
    padding: 0;
    font-size: var(--text-sm);
    line-height: 1.2;
  }

  .scale .keys {
    display: none;
  }
}

@media (height < 480px) {
  button {
    height: 44px;
  }
}
</style>
