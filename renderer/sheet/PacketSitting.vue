<script setup lang="ts">
import { Download, FileUp, Info } from 'lucide-vue-next';
import { nextTick, ref, useTemplateRef, watch } from 'vue';
import { answersAbout, parseRatingsFile, writeRatingsFile } from '#shared/formats/ratings/ratings-file';
import { newerAnswers, type Answers } from '#shared/ratings/answers';
import { screenCount } from '#shared/ratings/kinds';
import { fileStem, type Packet } from '#shared/ratings/packet';
import AppButton from '../ui/AppButton.vue';
import InlineNotice from '../ui/InlineNotice.vue';
import { useLocalDrafts } from './drafts';
import PacketIntro from './PacketIntro.vue';
import RatingSheet from './RatingSheet.vue';
import type { Keep } from './use-rating-flow';
import { WORDS } from './words';

/** A packet from its instructions to its ratings file, in a browser or in the app. The slot adds to the top bar. */
const { packet, answers, keep, save, latest } = defineProps<{
  packet: Packet;
  answers: Answers;
  keep: Keep;
  /** Gives what to tell the annotator, unless they cancel. */
  save: (name: string, content: string) => Promise<string | undefined>;
  /** Reads the answers anew, where another tab may have added to them. */
  latest?: () => Answers;
  /** Whether progress is lost when the page closes. */
  forgetful?: boolean;
}>();

const words = WORDS[packet.language];
const drafts = useLocalDrafts(packet);
const started = ref(false);
const news = ref<string>();
const refusal = ref<string>();
const picker = useTemplateRef<HTMLInputElement>('picker');

// "Saved as" would mislead once the file lacks a rating.
watch([() => answers, started], () => (news.value = refusal.value = undefined));

async function saveRatings() {
  const said = await save(`${fileStem(packet)}_ratings.json`, writeRatingsFile(packet, latest?.() ?? answers));
  await nextTick();
  news.value = said;
}

async function resumeFrom(chosen: File) {
  const file = await chosen
    .text()
    .then((text) => parseRatingsFile(text, chosen.name))
    .catch(() => undefined);
  const given = file && answersAbout(file, packet, packet.items);
  if (file && file.assignmentId !== packet.assignmentId) {
    refusal.value = words.otherPacket(chosen.name, file.study.name, words.packetFor(file.annotator, file.round));
  } else if (given) {
    const newer = newerAnswers(given, latest?.() ?? answers);
    await keep(newer);
    await nextTick();
    news.value = words.resumed(newer.length);
  } else refusal.value = words.notRatings(chosen.name);
}

async function resumeFromPicked() {
  const chosen = picker.value?.files?.item(0);
  if (!picker.value || !chosen) return;
  // Lets the same file be chosen again.
  picker.value.value = '';
  news.value = refusal.value = undefined;
  await resumeFrom(chosen);
}
</script>

<template>
  <main class="sitting" :lang="packet.language" :dir="words.direction">
    <header class="row">
      <div class="grow">
        <h1 class="truncate">
          <bdi>{{ packet.study.name }}</bdi>
        </h1>
        <p class="truncate muted small">{{ words.packetFor(packet.annotator, packet.round) }}</p>
      </div>
      <AppButton v-if="started" variant="quiet" :icon="Info" :label="words.instructions" @click="started = false" />
      <AppButton v-if="answers.size > 0" :icon="Download" @click="saveRatings">{{ words.saveFile }}</AppButton>
      <slot />
    </header>
    <InlineNotice v-if="forgetful" class="banner" tone="warning">{{ words.cannotKeep }}</InlineNotice>
    <p v-if="news" class="banner news" role="status">{{ news }}</p>

    <RatingSheet v-if="started" :packet :answers :keep :drafts>
      <template #closing>{{ words.sendTo(packet.returnTo) }}</template>
      <template #actions>
        <AppButton variant="primary" :icon="Download" @click="saveRatings">{{ words.saveFile }}</AppButton>
      </template>
    </RatingSheet>
    <PacketIntro v-else :packet :words>
      <div class="row begin wrap">
        <AppButton variant="primary" @click="started = true">
          {{ answers.size > 0 ? words.resume : words.start }}
        </AppButton>
        <AppButton :icon="FileUp" @click="picker?.click()">{{ words.resumeFromFile }}</AppButton>
        <input ref="picker" type="file" hidden @change="resumeFromPicked" />
      </div>
      <InlineNotice v-if="refusal">{{ refusal }}</InlineNotice>
      <p v-if="answers.size > 0" class="number">
        {{ words.progress(answers.size, screenCount(packet, packet.items)) }}
      </p>
      <p v-if="!forgetful" class="muted">{{ words.keepsProgress }}</p>
    </PacketIntro>
  </main>
</template>

<style scoped>
.sitting {
  --control-height: 36px;

  display: flex;
  flex-direction: column;
  height: 100%;
}

@media (pointer: coarse) {
  .sitting {
    --control-height: 44px;
  }

  /* Below this size, a phone zooms in on a field. */
  .sitting :deep(.input) {
    font-size: 1rem;
  }
}

header {
  padding: 6px var(--space-4);
  border-bottom: 1px solid var(--border);
}

.sitting .banner {
  padding: var(--space-2) var(--space-4);
  border-radius: 0;
}

.news {
  background: var(--positive-soft);
  color: var(--positive);
  overflow-wrap: anywhere;
}

.begin > button {
  flex: 1 0 auto;
}
</style>
