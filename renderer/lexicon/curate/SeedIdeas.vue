<script setup lang="ts">
import { Check, Plus } from 'lucide-vue-next';
import { computed, reactive } from 'vue';
import { useCorpus } from '../../corpus/store';
import { useLexicon } from '../../curation/store';
import { call } from '../../engine';
import AppButton from '../../ui/AppButton.vue';
import { counted } from '../../ui/counts';
import InlineNotice from '../../ui/InlineNotice.vue';
import ProgressBar from '../../ui/ProgressBar.vue';
import { useAnswer } from '../../ui/use-answer';

const IDEAS = 24;

const corpus = useCorpus();
const lexicon = useLexicon();
const { answer, error, progress } = useAnswer(
  'Finding characteristic terms',
  () => corpus.contrasted,
  (contrasted, controls) => call('suggestSeeds', { ...contrasted, limit: IDEAS }, controls),
);
const ideas = computed(() =>
  answer.value?.filter(({ term }) => lexicon.saved.entries.get(term)?.status !== 'rejected'),
);
const picked = reactive(new Set<string>());
const toggle = (term: string) => picked.delete(term) || picked.add(term);
</script>

<template>
  <div class="ideas stack">
    <h2>Start with seeds</h2>
    <p class="muted">
      Type three to five words that belong in your lexicon, or pick from those typical of this corpus.
    </p>
    <ProgressBar v-if="progress" :label="progress.stage" :fraction="progress.fraction" />
    <InlineNotice v-if="error">{{ error }}</InlineNotice>
    <template v-if="ideas?.length">
      <div class="terms" role="group" aria-label="Characteristic terms">
        <button
          v-for="{ term, count } in ideas"
          :key="term"
          :aria-pressed="picked.has(term)"
          :title="counted(count, 'use')"
          @click="toggle(term)"
        >
          <component :is="picked.has(term) ? Check : Plus" aria-hidden="true" />
          <bdi class="truncate">{{ term }}</bdi>
        </button>
      </div>
      <AppButton variant="primary" :disabled="picked.size === 0" @click="lexicon.mark([...picked], 'seed')">
        {{ picked.size > 0 ? `Start with ${counted(picked.size, 'seed')}` : 'Pick a few' }}
      </AppButton>
    </template>
  </div>
</template>

<style scoped>
.ideas {
  gap: var(--space-3);
  overflow-y: auto;
  padding: var(--space-4);
}

h2 {
  font-size: var(--text-lg);
}

.terms {
  display: flex;
  flex-wrap: wrap;
  gap: 6px;
}

.terms button {
  display: flex;
  align-items: center;
  gap: var(--space-1);
  max-width: 100%;
  padding: 2px 10px 2px 6px;
  border: 1px solid var(--border-strong);
  border-radius: 14px;
}

.terms button:hover {
  background: var(--surface-hover);
}

.terms button[aria-pressed='true'] {
  border-color: var(--accent);
  background: var(--accent-soft);
  color: var(--accent);
}

.terms .lucide {
  width: 13px;
}
</style>
