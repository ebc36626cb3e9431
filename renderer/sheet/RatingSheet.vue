<script setup lang="ts">
import { ArrowLeft, ArrowRight, CheckCheck } from 'lucide-vue-next';
import { computed, useTemplateRef } from 'vue';
import type { Answers } from '#shared/ratings/answers';
import { kindOf, screenAt, screenCount, unitOf } from '#shared/ratings/kinds';
import type { Packet } from '#shared/ratings/packet';
import { minutesLeft } from '#shared/ratings/time-left';
import AppButton from '../ui/AppButton.vue';
import EmptyState from '../ui/EmptyState.vue';
import InlineNotice from '../ui/InlineNotice.vue';
import KeyHint from '../ui/KeyHint.vue';
import ProgressBar from '../ui/ProgressBar.vue';
import { useShortcuts } from '../ui/shortcuts';
import type { Drafts } from './drafts';
import ItemContext from './ItemContext.vue';
import { PANES } from './panes';
import { ignoreSecondTaps } from './second-tap';
import { useRatingFlow, type Keep } from './use-rating-flow';
import { WORDS } from './words';

/** One annotator's sitting, in the app or in a packet. It knows no store: the host keeps the answers. */
const { packet, answers, keep, drafts } = defineProps<{
  packet: Packet;
  answers: Answers;
  keep: Keep;
  drafts: Drafts;
}>();
/** What is said, and what can be done, once all is rated. */
defineSlots<{ closing(): unknown; actions(): unknown }>();

const words = WORDS[packet.language];
const kind = kindOf(packet);
const total = screenCount(packet, packet.items);
const flow = useRatingFlow(total, () => answers, keep, drafts);
const { place, firstOpen, lastStored, doubted, tooEarly, comment, rate, makeTen, writeComment, goTo } = flow;
ignoreSecondTaps(() => lastStored.value);
const item = computed(() => screenAt(packet, packet.items, place.value).at(0));
const news = computed(() => {
  if (!lastStored.value) return '';
  const { rating, place: at } = lastStored.value;
  return packet.question || Array.isArray(rating) ? words.answerSaved : words.saved(rating, packet.items[at].term);
});
const minutes = computed(() => minutesLeft(answers, firstOpen.value, total));
const commentField = useTemplateRef<HTMLInputElement>('commentField');

const [backward, forward] = words.direction === 'rtl' ? ['ArrowRight', 'ArrowLeft'] : ['ArrowLeft', 'ArrowRight'];

useShortcuts('Rating', [
  { keys: ['KeyD'], label: 'Don’t know', run: () => rate(null) },
  { keys: ['KeyC'], label: 'Write a comment', run: () => commentField.value?.focus() },
  { keys: [backward, 'Backspace'], label: 'Previous term', repeats: true, run: () => goTo(place.value - 1) },
  { keys: [forward], label: 'Next term', repeats: true, run: () => goTo(place.value + 1) },
  { keys: ['End'], label: 'First unrated term', run: () => goTo(firstOpen.value) },
]);

/** Gives the keys back to the scale. */
function leaveComment(event: KeyboardEvent) {
  if (!event.isComposing) commentField.value?.blur();
}
</script>

<template>
  <section class="sheet column" :aria-label="words.rating" :lang="packet.language" :dir="words.direction">
    <div class="row progress muted small number">
      <span>{{ words.progress(answers.size, total) }}</span>
      <ProgressBar class="grow" :label="words.progressLabel" :fraction="answers.size / total" />
      <span v-if="minutes !== undefined">{{ words.timeLeft(minutes) }}</span>
    </div>

    <template v-if="item">
      <header>
        <p v-if="packet.practice > 0 && place <= packet.practice" class="stage small">
          {{ place < packet.practice ? words.practice(place + 1, packet.practice) : words.practiceOver }}
        </p>
        <p class="muted instructions" dir="auto">{{ packet.instructions }}</p>
        <h2 v-if="kind.perScreen === 1" dir="auto" aria-live="polite">
          {{ unitOf(packet) === 'document' ? `${words.document} ${place + 1}` : item.term }}
        </h2>
      </header>
      <ItemContext v-if="kind.perScreen === 1" :packet :place :words />
    </template>
    <EmptyState v-else :icon="CheckCheck" :title="words.allRated">
      <slot name="closing" />
      <template #actions>
        <slot name="actions" />
        <AppButton @click="goTo(0)">{{ words.review }}</AppButton>
      </template>
    </EmptyState>

    <InlineNotice v-if="doubted !== undefined" tone="warning">
      {{ words.meantTen(packet.items[doubted].term) }} {{ item && words.meantZero(item.term) }}
      <template #actions>
        <AppButton @click="makeTen">{{ words.makeTen }}</AppButton>
      </template>
    </InlineNotice>
    <template v-if="item">
      <component
        :is="PANES[kind.id]"
        class="pane"
        :packet
        :place
        :rating="answers.get(place)?.rating"
        :words
        :flow
        @click="commentField?.blur()"
      />
      <InlineNotice v-if="tooEarly" tone="warning">{{ words.tooEarly }}</InlineNotice>
      <label class="row comment">
        <input
          ref="commentField"
          :value="comment"
          class="input grow"
          :dir="comment ? 'auto' : undefined"
          maxlength="1000"
          enterkeyhint="done"
          :aria-label="words.comment"
          :placeholder="words.commentHint"
          @input="writeComment(commentField?.value ?? '')"
          @keydown.enter="leaveComment"
          @keydown.esc="leaveComment"
        />
        <KeyHint class="muted" name="KeyC" aria-hidden="true" />
      </label>
    </template>

    <footer class="row" data-repeats>
      <AppButton variant="quiet" :icon="ArrowLeft" :disabled="place === 0" @click="goTo(place - 1)">
        {{ words.back }}
      </AppButton>
      <p class="grow truncate muted" role="status">
        {{ news }}
      </p>
      <AppButton variant="quiet" :disabled="place >= firstOpen" @click="goTo(place + 1)">
        {{ words.next }}<ArrowRight aria-hidden="true" />
      </AppButton>
    </footer>
  </section>
</template>

<style scoped>
.sheet {
  flex: 1;
  gap: var(--space-3);
  width: min(860px, 100%);
  max-height: 820px;
  margin-inline: auto;
  overflow-y: auto;
  padding: clamp(var(--space-3), 3vw, var(--space-5));
  padding-bottom: var(--space-3);
}

.sheet > :deep(.frame) {
  min-height: 120px;
}

.progress {
  gap: var(--space-3);
}

header,
footer {
  text-align: center;
  overflow-wrap: anywhere;
}

.stage {
  width: fit-content;
  margin: 0 auto var(--space-2);
  padding: 2px var(--space-3);
  border-radius: 99px;
  background: var(--accent-soft);
  color: var(--accent);
  font-weight: 600;
}

.instructions {
  max-height: 6em;
  overflow-y: auto;
  white-space: pre-line;
}

h2 {
  font-size: clamp(1.5rem, 6vw, var(--text-display));
}

[dir='rtl'] footer :deep(.lucide) {
  scale: -1 1;
}

@media (width < 720px) {
  .comment kbd {
    display: none;
  }
}

/* On a phone held sideways, the examples stand beside the term and the answer. */
@media (height < 480px) {
  .sheet {
    display: grid;
    grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
    grid-auto-rows: max-content;
    gap: var(--space-1) var(--space-3);
    padding-top: var(--space-1);
  }

  .sheet > * {
    grid-column: 1 / -1;
  }

  .sheet:has(> .frame) > :is(header, .pane) {
    grid-column: 1;
  }

  .sheet > :deep(.frame) {
    grid-area: 2 / 2 / span 2;
    contain: size;
  }

  .instructions {
    max-height: 3em;
    font-size: var(--text-sm);
  }

  h2 {
    font-size: 1.25rem;
  }
}
</style>
