<script setup lang="ts">
import { RotateCcw } from 'lucide-vue-next';
import { computed, ref } from 'vue';
import { diffLexicons, restore } from '#shared/lexicon/editing/diff';
import { statesAround, type Moment } from '#shared/lexicon/editing/history';
import { useLexicon } from '../../curation/store';
import AppButton from '../../ui/AppButton.vue';
import { dateTimes } from '../../ui/dates';
import DiffList from './DiffList.vue';
import VersionMenu from './VersionMenu.vue';

const { moment, versions } = defineProps<{ moment: Moment; versions: Moment[] }>();
const lexicon = useLexicon();
const isVersion = moment.event.type === 'version';
/** `step`, `now`, or the id of a version. */
const compared = ref(isVersion ? 'now' : 'step');

// The past does not change, so it is folded once.
const { before, after } = statesAround(lexicon.log ?? [], moment.event.id);
const sinceThen = computed(() => diffLexicons(after, lexicon.saved));
const diff = computed(() => {
  if (compared.value === 'step') return diffLexicons(before, after);
  return compared.value === 'now'
    ? sinceThen.value
    : diffLexicons(after, statesAround(lexicon.log ?? [], compared.value).after);
});
const when = dateTimes.format(moment.event.time);
const label = computed(() => (isVersion ? `Restored the version ${moment.text}` : `Restored the lexicon of ${when}`));
</script>

<template>
  <header class="row">
    <div class="grow title">
      <h2 class="truncate">
        <bdi>{{ moment.text }}</bdi>
      </h2>
      <p class="muted">
        <bdi>{{ moment.event.author }}</bdi>, {{ when }}
      </p>
    </div>
    <select v-model="compared" class="input" aria-label="Changes to show">
      <option v-if="!isVersion" value="step">What this step changed</option>
      <option value="now">From here to now</option>
      <option
        v-for="{ event, text } in versions.filter((other) => other.event.id !== moment.event.id)"
        :key="event.id"
        :value="event.id"
      >
        From here to {{ text }}
      </option>
    </select>
    <AppButton
      :icon="RotateCcw"
      :disabled="sinceThen.entries.length + sinceThen.categories.length === 0"
      @click="lexicon.edit(restore(after, label))"
    >
      {{ isVersion ? 'Restore this version' : 'Restore to here' }}
    </AppButton>
    <VersionMenu v-if="isVersion" :version="moment" />
  </header>
  <DiffList :diff />
</template>

<style scoped>
header {
  flex-wrap: wrap;
  padding: var(--space-3) var(--space-4) var(--space-3) var(--space-5);
  border-bottom: 1px solid var(--border);
}

.title {
  min-width: 200px;
}

h2 {
  font-size: var(--text-lg);
}

select {
  max-width: 240px;
}
</style>
