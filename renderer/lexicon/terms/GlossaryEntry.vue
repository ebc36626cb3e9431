<script setup lang="ts">
import { Plus } from 'lucide-vue-next';
import { computed, ref } from 'vue';
import { spellingsOf, type Entry } from '#shared/lexicon/editing/entry';
import { addBroader, removeBroader } from '#shared/lexicon/editing/glossary';
import { useCorpus } from '../../corpus/store';
import { useLexicon } from '../../curation/store';
import { call } from '../../engine';
import { useProjects } from '../../projects/store';
import AppButton from '../../ui/AppButton.vue';
import ContentVeil from '../../ui/ContentVeil.vue';
import InlineNotice from '../../ui/InlineNotice.vue';
import { messageOf } from '../../ui/notices';
import { stableComputed } from '../../ui/stable-computed';
import { useAnswer } from '../../ui/use-answer';
import PhraseList from '../entries/PhraseList.vue';
import QuotedField from './QuotedField.vue';

const { entry } = defineProps<{ entry: Entry }>();
const projects = useProjects();
const corpus = useCorpus();
const lexicon = useLexicon();
const question = stableComputed(() => corpus.corpus && { corpus: corpus.corpus, spellings: spellingsOf(entry) });
const { answer: offers, error } = useAnswer(
  'Reading the corpus',
  () => question.value,
  (asked, controls) => call('glossaryOffers', asked, controls),
);
const offeredBroader = computed(() =>
  offers.value?.broader.filter((term) => !entry.broader.includes(lexicon.spelling(term))),
);
const refusal = ref<string>();

async function putUnder(terms: string[]) {
  refusal.value = undefined;
  try {
    await lexicon.edit(addBroader(entry.term, terms));
    return true;
  } catch (failure) {
    refusal.value = messageOf(failure);
    return false;
  }
}
</script>

<template>
  <section aria-label="Glossary entry">
    <ContentVeil :notice="projects.current?.contentNotice" :subject="entry.term">
      <div class="entry stack">
        <header>
          <h2>
            <bdi>{{ entry.term }}</bdi>
          </h2>
          <p v-if="entry.variants.length > 0" class="muted">
            Also <bdi>{{ entry.variants.join(', ') }}</bdi>
          </p>
        </header>
        <InlineNotice v-if="refusal ?? error">{{ refusal ?? error }}</InlineNotice>
        <QuotedField :entry field="definition" label="Definition" :offers="offers?.definition" />
        <QuotedField :entry field="example" label="Example" :offers="offers?.example" />
        <PhraseList
          title="Broader terms"
          noun="broader term"
          placeholder="What it is a kind of"
          :phrases="entry.broader"
          :add="putUnder"
          @remove="lexicon.edit(removeBroader(entry.term, $event))"
        />
        <div class="row offered">
          <AppButton v-for="term in offeredBroader" :key="term" :icon="Plus" @click="putUnder([term])"
            ><bdi>{{ term }}</bdi></AppButton
          >
        </div>
      </div>
    </ContentVeil>
  </section>
</template>

<style scoped>
.entry {
  align-content: start;
  gap: var(--space-4);
  overflow-y: auto;
  padding: var(--space-3) var(--space-5);
}

h2 {
  font-size: var(--text-xl);
  overflow-wrap: anywhere;
}

.offered {
  flex-wrap: wrap;
}
</style>
