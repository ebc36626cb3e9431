<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue';
import { concatenate } from '#shared/arrays/concatenate';
import { keyphraseFormats, studyCandidates, type Gathered } from '#shared/formats/keyphrases';
import { fileOf } from '#shared/formats/tagged/file-of';
import { addTerms } from '#shared/lexicon/editing/edits';
import type { StudyCandidates } from '#shared/ratings/candidates';
import { AS_SUGGESTED } from '#shared/matcher/matching';
import { UserError } from '#shared/user-error';
import { useLexicon, useLexicons } from '../curation/store';
import { saveFile } from '../engine';
import { goTo } from '../frame/navigation';
import AppButton from '../ui/AppButton.vue';
import AppDialog from '../ui/AppDialog.vue';
import { counted } from '../ui/counts';
import InlineNotice from '../ui/InlineNotice.vue';
import JobProgress from '../ui/JobProgress.vue';
import { notify } from '../ui/notices';
import NumberField from '../ui/NumberField.vue';
import { useJob } from '../ui/use-job';
import { gather } from './gather';
import { useKeyphraseModels } from './model-store';
import { useReview } from './review-store';
import { useGoldSets } from './use-gold-sets';

export type Destination = 'study' | 'lexicon' | 'file';

/** For a study it ends with `rate`, which leaves the rest to the study dialog. */
const { destination } = defineProps<{ destination: Destination }>();
const emit = defineEmits<{ close: []; rate: [candidates: StudyCandidates] }>();
const review = useReview();
const models = useKeyphraseModels();
const lexicons = useLexicons();
const lexicon = useLexicon();
const { sets, error: setsError } = useGoldSets();
const { run, cancel, progress, error } = useJob();

const REVIEWED = 'reviewed';
const RAW = 'ranked';
const setId = ref(REVIEWED);
const top = ref(review.limit);
const everyDocument = ref(destination !== 'lexicon');
const format = shallowRef(keyphraseFormats[0]);
const set = computed(() => sets.value?.find(({ id }) => id === setId.value));

function toStudy(gathered: Gathered[]) {
  const amended = setId.value === REVIEWED && review.reviewed > 0 ? ' as reviewed' : '';
  const phrases = set.value?.name ?? `The top ${top.value} of ${models.ranker.name}${amended}`;
  const origin = `${phrases}, in ${counted(gathered.length, 'document')}`;
  emit('rate', studyCandidates(gathered, origin, set.value ? undefined : models.ranker.name));
}

async function toLexicon(gathered: Gathered[]) {
  if (!lexicons.current) throw new UserError('This project has no lexicon. Make one on the Lexicon screen.');
  const byKey = new Map(gathered.flatMap(({ phrases }) => phrases.map(({ key, phrase }) => [key, phrase])));
  const fresh = addTerms([...byKey.values()], 'accepted', '', AS_SUGGESTED)(lexicon.draft);
  await lexicon.edit(() => fresh);
  const added = `Added ${counted(fresh.decisions.length, 'term')} to “${lexicons.current.name}”.`;
  notify(added, { label: 'Show', run: () => goTo('lexicon') });
  emit('close');
}

async function toFile(gathered: Gathered[]) {
  const { extension, write } = format.value;
  const parts: Uint8Array<ArrayBuffer>[] = [];
  for await (const bytes of fileOf([write(gathered)])) parts.push(bytes);
  const path = await saveFile({
    name: `keyphrases.${extension}`,
    content: concatenate(Uint8Array, parts),
    filters: [{ name: extension.toUpperCase(), extensions: [extension] }],
  });
  if (!path) return;
  notify(`Saved ${path}`);
  emit('close');
}

const { title, action, send } = {
  study: { title: 'Send phrases to be rated', action: 'Continue', send: toStudy },
  lexicon: { title: `Add phrases to “${lexicons.current?.name ?? 'a lexicon'}”`, action: 'Add', send: toLexicon },
  file: { title: 'Export keyphrases', action: 'Export', send: toFile },
}[destination];

const submit = () =>
  run('Gathering phrases', async (controls) => {
    const document = everyDocument.value ? undefined : review.document;
    await send(await gather({ set: set.value, top: top.value, raw: setId.value === RAW, document }, controls));
  });
</script>

<template>
  <AppDialog :title @close="emit('close')" @submit="submit">
    <label class="field">
      Phrases
      <select v-model="setId" class="input">
        <option :value="REVIEWED">The ranking, with your decisions</option>
        <option :value="RAW">The ranking of {{ models.ranker.name }}</option>
        <option v-for="{ id, name } in sets" :key="id" :value="id">{{ name }}</option>
      </select>
      <span v-if="!set" class="muted small">{{
        setId === RAW
          ? 'As the method made it: with the phrases that you rejected, and without those that you added.'
          : `The top of ${models.ranker.name} without the phrases that you rejected, and all that you accepted or added.`
      }}</span>
    </label>
    <label v-if="!set" class="field">
      How many for each document
      <NumberField v-model="top" whole :min="1" :max="100" required />
    </label>
    <label class="field">
      Documents
      <select v-model="everyDocument" class="input">
        <option :value="true">All documents</option>
        <option :value="false">Only {{ review.shown?.title || `document ${review.shown?.id ?? ''}` }}</option>
      </select>
    </label>
    <label v-if="destination === 'file'" class="field">
      Format
      <select v-model="format" class="input">
        <option v-for="each in keyphraseFormats" :key="each.label" :value="each">{{ each.label }}</option>
      </select>
      <span class="muted small">{{ format.description }}</span>
    </label>
    <InlineNotice v-if="error ?? setsError">{{ error ?? setsError }}</InlineNotice>
    <template #actions>
      <JobProgress v-if="progress" class="grow" :progress @cancel="cancel" />
      <template v-else>
        <AppButton @click="emit('close')">Cancel</AppButton>
        <AppButton variant="primary" type="submit">{{ action }}</AppButton>
      </template>
    </template>
  </AppDialog>
</template>
