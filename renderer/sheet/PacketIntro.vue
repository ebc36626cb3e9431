<script setup lang="ts">
import { kindOf, screenCount } from '#shared/ratings/kinds';
import type { Packet } from '#shared/ratings/packet';
import InlineNotice from '../ui/InlineNotice.vue';
import type { Words } from './english';

/** What an annotator reads before the first term. The slot holds the ways to begin. */
defineProps<{ packet: Packet; words: Words }>();
</script>

<template>
  <section class="intro">
    <h2>{{ words.instructions }}</h2>
    <div class="question">
      <p dir="auto">{{ packet.instructions }}</p>
      <p v-if="!packet.question" class="row muted ends">
        <span class="row"
          ><b>0</b> <bdi>{{ packet.scale.low }}</bdi></span
        >
        <span class="row"
          ><bdi>{{ packet.scale.high }}</bdi> <b>10</b></span
        >
      </p>
    </div>
    <ol>
      <li
        v-for="step in [...words.steps[kindOf(packet).id](screenCount(packet, packet.items)), ...words.lastSteps]"
        :key="step"
      >
        {{ step }}
      </li>
    </ol>
    <InlineNotice v-if="packet.contentNotice" tone="warning">
      <b>{{ words.veil.title }}</b>
      <p dir="auto">{{ packet.contentNotice }}</p>
    </InlineNotice>
    <slot />
  </section>
</template>

<style scoped>
.intro {
  display: grid;
  grid-template-columns: minmax(0, 600px);
  place-content: start center;
  gap: var(--space-4);
  overflow-y: auto;
  padding: clamp(var(--space-4), 6vw, 8vh) var(--space-4) var(--space-5);
  font-size: 0.9375rem;
  overflow-wrap: anywhere;
}

h2 {
  font-size: var(--text-xl);
}

.question {
  padding: var(--space-4);
  border-radius: var(--radius-lg);
  background: var(--surface-sunken);
  font-size: 1.125rem;
  white-space: pre-line;
}

.ends {
  justify-content: space-between;
  margin-top: var(--space-3);
  padding-top: var(--space-2);
  border-top: 1px solid var(--border-strong);
  font-size: var(--text-md);
}

ol {
  display: grid;
  gap: var(--space-2);
  padding-inline-start: var(--space-5);
  list-style: decimal;
}
</style>
