<script setup lang="ts">
import { computed, ref, shallowReactive } from 'vue';
import { corrected } from '#shared/ratings/corrections';
import { itemsById, type StudyItem } from '#shared/ratings/study';
import { useCorpus } from '../../corpus/store';
import AppDialog from '../../ui/AppDialog.vue';
import { fieldOf } from '../../ui/fields';
import InlineNotice from '../../ui/InlineNotice.vue';
import ListSearch from '../../ui/ListSearch.vue';
import { useJob } from '../../ui/use-job';
import VirtualList from '../../ui/VirtualList.vue';
import { useStudies } from '../store';
import { withExamples } from './with-examples';

const emit = defineEmits<{ close: [] }>();
const studies = useStudies();
const corpus = useCorpus();
const { run, error } = useJob();
const query = ref('');
const spellings = shallowReactive(new Map<string, string>());

/** What was taken from a document is spelled as it stands there. */
const rows = computed(() => {
  const study = studies.current;
  if (!study) return [];
  const typed = [...itemsById(study).values()].filter(({ keyphrase, source }) => !keyphrase && !source);
  return [
    ...study.annotators.map(({ id, name }) => ({ id, text: name, noun: 'Annotator' })),
    ...typed.map(({ id, term }) => ({ id, text: term, noun: 'Term' })),
  ].filter(({ text }) => text.toLowerCase().includes(query.value.trim().toLowerCase()));
});

const save = () =>
  run('Correcting', async (controls) => {
    if (!studies.current) return;
    const study = corrected(studies.current, spellings);
    async function renewed<Item extends StudyItem>(items: Item[]) {
      const found = await withExamples(
        items.filter(({ id }) => spellings.has(id)),
        corpus.corpus,
        controls,
      );
      return items.map((item) => found.find(({ id }) => id === item.id) ?? item);
    }
    await studies.put({
      ...study,
      items: await renewed(study.items),
      practice: await renewed(study.practice),
      checks: await renewed(study.checks),
    });
    emit('close');
  });
</script>

<template>
  <AppDialog
    title="Correct terms and names"
    description="Ratings stay with what is corrected. Packets that are already sent keep their spelling, and still merge."
    action="Save"
    :incomplete="spellings.size === 0"
    @close="emit('close')"
    @submit="save"
  >
    <ListSearch v-model="query" label="Find a term or name" />
    <VirtualList
      v-slot="{ item }"
      class="spellings"
      role="group"
      aria-label="Terms and names"
      :items="rows"
      :row-height="36"
    >
      <div class="row">
        <span class="noun muted small">{{ item.noun }}</span>
        <input
          class="input grow"
          dir="auto"
          :aria-label="`${item.noun} ${item.text}`"
          :value="spellings.get(item.id) ?? item.text"
          @input="spellings.set(item.id, fieldOf($event).value)"
        />
      </div>
    </VirtualList>
    <InlineNotice v-if="error">{{ error }}</InlineNotice>
  </AppDialog>
</template>

<style scoped>
.spellings {
  flex: none;
  height: 300px;
}

.noun {
  width: 64px;
}
</style>
