<script setup lang="ts">
import type { Status } from '#shared/lexicon/editing/events';
import { termsWith } from '#shared/lexicon/editing/fold';
import { MOST_CANDIDATES } from '#shared/ratings/candidates';
import { splitPastedList } from '#shared/text/typed-list';
import { useCorpus } from '../../corpus/store';
import { useMethods } from '../../curation/methods-store';
import { useLexicon } from '../../curation/store';
import { formatCount } from '../../ui/counts';
import NumberField from '../../ui/NumberField.vue';
import SegmentedControl from '../../ui/SegmentedControl.vue';
import type { CandidateChoice } from './candidate-choice';
import ReadItems from './ReadItems.vue';

const SOURCES: { id: CandidateChoice['source']; label: string }[] = [
  { id: 'lexicon', label: 'Lexicon' },
  { id: 'rankings', label: 'Rankings' },
  { id: 'list', label: 'Pasted list' },
];
const GROUPS: { status: Status; label: string }[] = [
  { status: 'accepted', label: 'Accepted' },
  { status: 'seed', label: 'Seeds' },
  { status: 'rejected', label: 'Rejected' },
];

const choice = defineModel<CandidateChoice>({ required: true });
const corpus = useCorpus();
const lexicon = useLexicon();
const methods = useMethods();
</script>

<template>
  <div class="source">
    <SegmentedControl v-model="choice.source" label="Where the terms come from" :segments="SOURCES" />
    <div v-if="choice.source === 'lexicon'" class="row choices">
      <label v-for="{ status, label } in GROUPS" :key="status" class="row">
        <input v-model="choice.statuses" type="checkbox" :value="status" />
        {{ label }} <span class="muted number">{{ formatCount(termsWith(lexicon.saved, status).length) }}</span>
      </label>
    </div>
    <template v-else-if="choice.source === 'list'">
      <textarea
        v-model="choice.pasted"
        class="input"
        dir="auto"
        rows="3"
        aria-label="Terms"
        placeholder="A term on each line, or one line with commas between them" />
      <ReadItems label="List as read" :items="splitPastedList(choice.pasted)"
    /></template>
    <p v-else-if="!corpus.corpus || lexicon.seeds.length === 0" class="muted">
      A ranking needs a corpus, and seeds on the Lexicon screen.
    </p>
    <template v-else>
      <div class="methods" role="group" aria-label="Methods">
        <label v-for="{ id, label, description } in methods.lexicon" :key="id" class="row" :title="description">
          <input v-model="choice.methods" type="checkbox" :value="id" />{{ label }}
        </label>
      </div>
      <label class="row">
        Top
        <NumberField v-model="choice.top" whole :min="1" :max="MOST_CANDIDATES" required />
        <span class="muted">of each method, ranked from the seeds alone, and pooled</span>
      </label>
    </template>
  </div>
</template>

<style scoped>
.source {
  display: grid;
  gap: var(--space-3);
}

.choices {
  flex-wrap: wrap;
  gap: var(--space-1) var(--space-5);
}

.methods {
  columns: 3;
}

.methods label {
  break-inside: avoid;
}
</style>
