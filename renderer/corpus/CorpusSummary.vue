<script setup lang="ts">
import { computed } from 'vue';
import { describeLanguages, languageName, LANGUAGES } from '#shared/text/languages';
import AppButton from '../ui/AppButton.vue';
import { formatCount } from '../ui/counts';
import InlineNotice from '../ui/InlineNotice.vue';
import JobProgress from '../ui/JobProgress.vue';
import { notifyError } from '../ui/notices';
import { useCorpus } from './store';

const store = useCorpus();

const languages = LANGUAGES.map((code) => ({ code, name: languageName(code) })).sort((a, b) =>
  a.name.localeCompare(b.name),
);

const figures = computed(() => [
  { label: 'Documents', count: store.sources.reduce((sum, { documents }) => sum + documents, 0) },
  { label: 'Words', count: store.summary?.words },
  { label: 'Distinct terms', count: store.summary?.terms },
]);
const automatic = computed(() =>
  store.summary && !store.language ? `${languageName(store.summary.language)} (detected)` : 'Detect',
);
const mixture = computed(() => (store.summary && store.summary.languages.length > 1 ? store.summary.languages : []));
const language = computed({
  get: () => store.language ?? '',
  set: (code) => void store.setLanguage(code || undefined).catch(notifyError),
});
</script>

<template>
  <section aria-label="Summary">
    <div class="figures">
      <dl v-for="{ label, count } in figures" :key="label">
        <dt class="muted">{{ label }}</dt>
        <dd class="number">{{ count === undefined ? '–' : formatCount(count) }}</dd>
      </dl>
      <label class="field">
        <span class="muted">Language</span>
        <select v-model="language" class="input">
          <option value="">{{ automatic }}</option>
          <option v-for="{ code, name } in languages" :key="code" :value="code">{{ name }}</option>
        </select>
      </label>
    </div>

    <p v-if="mixture.length > 0" class="muted">
      Each document is read in its own language: {{ describeLanguages(mixture) }}.
    </p>

    <p v-if="store.summary?.sampled" class="muted">
      This corpus is large, so suggestions and the graph learn from an even sample of
      {{ formatCount(store.summary.sampled) }} documents. Uses, searches and scores count all of it.
    </p>

    <JobProgress v-if="store.indexProgress" :progress="store.indexProgress" @cancel="store.cancelIndexing" />
    <InlineNotice v-else-if="!store.summary" :tone="store.indexError ? 'error' : 'warning'">
      {{ store.indexError ?? 'Indexing was cancelled. Suggestions need the index.' }}
      <template #actions><AppButton @click="store.describe">Build the index</AppButton></template>
    </InlineNotice>
  </section>
</template>

<style scoped>
section {
  display: grid;
  gap: var(--space-4);
  padding: var(--space-4) var(--space-5);
  border-radius: var(--radius-lg);
  background: var(--surface-sunken);
}

.figures {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-4);
}

dl {
  flex: 1 0 auto;
}

label {
  width: 190px;
}

dd {
  font-size: var(--text-xl);
  font-weight: 600;
}
</style>
