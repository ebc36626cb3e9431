<script setup lang="ts">
import { FileDown } from 'lucide-vue-next';
import { computed } from 'vue';
import { TAGGED_FORMAT_IDS, type TaggedFormatId } from '#shared/formats/tagged/format-ids';
import { taggedFormats } from '#shared/formats/tagged/formats';
import type { MatchReport } from '#shared/lexicon/matching/report';
import { saveTagged } from '../../engine';
import { useLongJob } from '../../frame/long-jobs';
import AppButton from '../../ui/AppButton.vue';
import AppMenu from '../../ui/AppMenu.vue';
import { formatCount } from '../../ui/counts';
import InlineNotice from '../../ui/InlineNotice.vue';
import JobProgress from '../../ui/JobProgress.vue';
import { notify } from '../../ui/notices';
import type { Applied } from './applied';

const percents = new Intl.NumberFormat('en', {
  style: 'percent',
  maximumSignificantDigits: 3,
  maximumFractionDigits: 2,
  roundingPriority: 'lessPrecision',
});

const formatPercent = (share: number): string => percents.format(share);

const { applied, report } = defineProps<{ applied: Applied; report: MatchReport }>();
const { run, cancel, progress, error } = useLongJob('Saving the tagged documents');

const figures = computed(() => {
  const { corpus, matched, terms } = report;
  const share = (label: string, part: number, whole: number) => ({
    label,
    value: formatPercent(part / whole),
    detail: `${formatCount(part)} of ${formatCount(whole)}`,
  });
  return [
    share('Documents matched', matched.documents, corpus.documents),
    share('Words covered', matched.words, corpus.words),
    share('Terms that match', terms.filter(({ hits }) => hits > 0).length, terms.length),
    {
      label: 'Hits',
      value: formatCount(matched.hits),
      detail: matched.contextual > 0 ? `${formatCount(matched.contextual)} depend on context` : '',
    },
  ];
});

async function save(format: TaggedFormatId, unmatched: boolean) {
  const path = await run('Writing documents', (controls) =>
    saveTagged('tagged-documents', taggedFormats[format].extension, { ...applied, format, unmatched }, controls),
  );
  if (path) notify(`Saved ${path}`);
}

const groups = [false, true].map((unmatched) =>
  TAGGED_FORMAT_IDS.map((format) => ({
    label: `${unmatched ? 'All' : 'Matching'} documents as ${taggedFormats[format].label}`,
    description: unmatched ? undefined : taggedFormats[format].description,
    run: () => save(format, unmatched),
  })),
);
</script>

<template>
  <section class="row toolbar" aria-label="Coverage">
    <dl class="grow">
      <div v-for="{ label, value, detail } in figures" :key="label">
        <dt class="muted small">{{ label }}</dt>
        <dd class="number">
          <strong>{{ value }}</strong> <span class="muted small">{{ detail }}</span>
        </dd>
      </div>
    </dl>
    <JobProgress v-if="progress" class="saving" :progress @cancel="cancel" />
    <AppMenu v-else :groups><AppButton :icon="FileDown" label="Save tagged documents" folds /></AppMenu>
    <InlineNotice v-if="error" class="error">{{ error }}</InlineNotice>
  </section>
</template>

<style scoped>
dl {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-2) clamp(var(--space-4), 2.4vw, 56px);
}

strong {
  font-size: var(--text-xl);
  font-weight: 600;
  line-height: 1.2;
}

.saving {
  width: 240px;
}

.error {
  width: 100%;
}
</style>
