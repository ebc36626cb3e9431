<script setup lang="ts">
import { computed, ref } from 'vue';
import type { Entry } from '#shared/lexicon/editing/entry';
import type { Decision } from '#shared/lexicon/editing/events';
import { takeFindings } from '#shared/lexicon/editing/take-findings';
import { findingsOfGold, findingsOfResults, type Findings } from '#shared/ratings/gold/findings';
import type { Study } from '#shared/ratings/study';
import { useLexicon, useLexicons } from '../curation/store';
import { useGold } from '../rate/gold-store';
import AppDialog from '../ui/AppDialog.vue';
import { counted } from '../ui/counts';
import InlineNotice from '../ui/InlineNotice.vue';
import { notify } from '../ui/notices';
import VirtualList from '../ui/VirtualList.vue';

const { study } = defineProps<{ study: Study }>();
const emit = defineEmits<{ close: [] }>();
const gold = useGold();
const lexicons = useLexicons();
const lexicon = useLexicon();
const wanted = ref({ verdicts: true, weights: false });

const findings = computed((): Findings => {
  if (gold.results) return findingsOfResults(study, gold.results);
  const { verdicts, weights } = wanted.value;
  const found = gold.set && (verdicts || weights) ? findingsOfGold(gold.set).terms : [];
  const terms = found
    .filter(({ term, belongs }) => verdicts || belongs === true || lexicon.saved.entries.has(lexicon.spelling(term)))
    .map(({ term, belongs, weight }) => ({
      term,
      belongs: verdicts ? belongs : undefined,
      weight: weights ? weight : undefined,
    }));
  return { terms, offered: [] };
});
const changes = computed(() => takeFindings(lexicon.saved, findings.value).changes);

/** Each thing that changes, as it was and as it will be. */
function stepsOf(before: Entry | undefined, { status, weight, categories }: Decision): [string, string][] {
  const steps: [string, string][] = [];
  const named = (names: readonly string[] = []) => names.join('; ') || 'no category';
  if (status !== before?.status) steps.push([before?.status ?? 'new', String(status)]);
  if (weight !== undefined) steps.push([String(before?.weight ?? 'no weight'), String(weight)]);
  if (categories) steps.push([named(before?.categories), named(categories)]);
  return steps;
}

async function write() {
  const said = `Changed ${counted(changes.value.length, 'term')} in the lexicon`;
  await lexicon.edit((state) => ({
    ...takeFindings(state, findings.value).edit,
    label: `Took the results of ${study.name}`,
  }));
  const step = lexicon.saved.done.at(-1);
  notify(said, { label: 'Undo', run: () => lexicon.saved.done.at(-1)?.id === step?.id && lexicon.undo() });
  emit('close');
}
</script>

<template>
  <AppDialog
    title="Write the results into the lexicon"
    :description="`This is one step in the history of “${lexicons.current?.name ?? ''}”, which Undo takes back.`"
    action="Write"
    wide
    :incomplete="changes.length === 0 || !lexicon.ready"
    @close="emit('close')"
    @submit="write"
  >
    <div v-if="gold.set" class="row wrap">
      <label class="row"
        ><input v-model="wanted.verdicts" type="checkbox" />Accept gold terms and reject the rest</label
      >
      <label class="row"><input v-model="wanted.weights" type="checkbox" />Take the averages as weights</label>
    </div>
    <InlineNotice v-if="gold.standing?.step !== 'finished'" tone="warning"
      >The study is not finished, so its results may still change.</InlineNotice
    >
    <p role="status">
      {{
        changes.length > 0 ? `${counted(changes.length, 'term')} would change.` : 'The lexicon says all this already.'
      }}
    </p>
    <VirtualList
      v-if="changes.length > 0"
      v-slot="{ item }"
      class="changes"
      role="list"
      aria-label="Changes"
      :items="changes"
      :row-height="28"
    >
      <div class="row" role="listitem">
        <b class="grow truncate"
          ><bdi>{{ item.after.term }}</bdi></b
        >
        <span v-for="([from, to], i) in stepsOf(item.before, item.after)" :key="i" class="step truncate"
          ><bdi class="muted">{{ from }}</bdi> → <bdi>{{ to }}</bdi></span
        >
      </div>
    </VirtualList>
  </AppDialog>
</template>

<style scoped>
.changes {
  flex: none;
  height: 280px;
}

.step {
  padding-inline: var(--space-3);
}
</style>
