<script setup lang="ts">
import { computed } from 'vue';
import type { Status } from '#shared/lexicon/editing/events';
import AppButton from '../ui/AppButton.vue';
import { isDoubleClick } from '../ui/double-click';
import KeyHint from '../ui/KeyHint.vue';
import { useQueue } from './queue-store';
import { STATUSES } from './statuses';
import { useLexicon } from './store';

const DECISIONS = [
  { status: 'later', verb: 'Later', key: 'L' },
  { status: 'rejected', verb: 'Reject', key: 'R' },
  { status: 'accepted', verb: 'Accept', key: 'A' },
] as const;

const [lexicon, queue] = [useLexicon(), useQueue()];
const standing = computed(() => lexicon.saved.entries.get(queue.targets.at(0)?.term ?? '')?.status);
const isSelection = computed(() => queue.inspected === undefined && queue.selected.length > 0);

async function decide(status: Status | null, event: MouseEvent) {
  if (!isDoubleClick(event)) await queue.decide(status);
}
</script>

<template>
  <div class="row">
    <AppButton v-if="standing" variant="quiet" @click="decide(null, $event)">Remove</AppButton>
    <AppButton
      v-for="{ status, verb, key } in DECISIONS"
      :key
      :icon="STATUSES[status].icon"
      :style="{ color: STATUSES[status].color }"
      :aria-keyshortcuts="key"
      :disabled="standing === status"
      @click="decide(status, $event)"
    >
      {{ verb }} {{ isSelection ? queue.selected.length : '' }} <KeyHint :name="`Key${key}`" aria-hidden="true" />
    </AppButton>
  </div>
</template>
