<script setup lang="ts">
import { computed } from 'vue';
import { satisfies, type Status } from '#shared/lexicon/editing/events';
import { useQueue } from '../../curation/queue-store';
import { STATUSES } from '../../curation/statuses';
import { useLexicon } from '../../curation/store';
import AppButton from '../../ui/AppButton.vue';
import KeyHint from '../../ui/KeyHint.vue';

const DECISIONS = [
  { status: 'later', verb: 'Later', key: 'L' },
  { status: 'rejected', verb: 'Reject', key: 'R' },
  { status: 'accepted', verb: 'Accept', key: 'A' },
] as const;

const lexicon = useLexicon();
const queue = useQueue();
const standings = computed(() => queue.targets.map(({ term }) => lexicon.saved.entries.get(term)?.status));
const isSelection = computed(() =>
  queue.inspected === undefined ? queue.selected.length > 0 : queue.targets.length > 1,
);
const isSettled = (status: Status) =>
  standings.value.length > 0 && standings.value.every((standing) => satisfies(standing, status));
</script>

<template>
  <div class="row">
    <AppButton v-if="standings[0]" variant="quiet" @click="queue.decide(null)">Remove</AppButton>
    <AppButton
      v-for="{ status, verb, key } in DECISIONS"
      :key
      :icon="STATUSES[status].icon"
      :style="{ color: STATUSES[status].color }"
      :aria-keyshortcuts="key"
      :disabled="isSettled(status)"
      @click="queue.decide(status)"
    >
      {{ verb }} {{ isSelection ? queue.targets.length : '' }} <KeyHint :name="`Key${key}`" aria-hidden="true" />
    </AppButton>
  </div>
</template>
