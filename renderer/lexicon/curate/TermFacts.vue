<script setup lang="ts">
import { computed } from 'vue';
import type { TermUsage } from '#shared/browse/term-usage';
import { addNewVariants } from '#shared/lexicon/editing/edits';
import { isInLexicon } from '#shared/lexicon/editing/events';
import { entryFor } from '#shared/lexicon/editing/fold';
import { reasonsOf, type Explanation } from '#shared/lexicon/explanation';
import { useLexicon } from '../../curation/store';
import AppButton from '../../ui/AppButton.vue';
import { formatCount } from '../../ui/counts';
import UseOverTime from './UseOverTime.vue';

const { term, usage, explanation } = defineProps<{ term: string; usage: TermUsage; explanation?: Explanation }>();
const lexicon = useLexicon();

const lists = computed(() =>
  [
    { label: 'Forms', terms: usage.forms.length > 1 ? usage.forms : [] },
    { label: 'Disguised as', terms: usage.spellings },
    { label: 'Found near', terms: usage.collocates },
  ].filter(({ terms }) => terms.length > 0),
);
/** The spellings that a term of the lexicon does not have with it yet. */
const missed = computed(() => {
  const { entries } = lexicon.draft;
  const status = entries.get(term)?.status;
  if (!status || !isInLexicon(status)) return [];
  return usage.spellings.map((spelling) => spelling.term).filter((spelling) => !entryFor(lexicon.draft, spelling));
});
</script>

<template>
  <dl>
    <template v-if="explanation">
      <dt>Why</dt>
      <dd>
        <p v-for="reason in reasonsOf(explanation)" :key="reason">{{ reason }}</p>
      </dd>
    </template>
    <template v-for="{ label, terms } in lists" :key="label">
      <dt>{{ label }}</dt>
      <dd class="terms">
        <span v-for="each in terms" :key="each.term">
          <bdi>{{ each.term }}</bdi> <span class="muted small number">{{ formatCount(each.count) }}</span>
        </span>
        <AppButton
          v-if="terms === usage.spellings && missed.length > 0"
          @click="lexicon.edit(addNewVariants(term, missed))"
        >
          Accept these too
        </AppButton>
      </dd>
    </template>
    <template v-if="usage.timeline.length > 0">
      <dt>Over time</dt>
      <dd><UseOverTime :periods="usage.timeline" /></dd>
    </template>
  </dl>
</template>

<style scoped>
dl {
  --control-height: 24px;

  display: grid;
  grid-template-columns: 76px minmax(0, 1fr);
  align-content: start;
  gap: 6px var(--space-3);
  overflow-wrap: anywhere;
}

dt {
  color: var(--text-muted);
  font-size: var(--text-sm);
  line-height: 20px;
}

.terms {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  column-gap: var(--space-3);
}
</style>
