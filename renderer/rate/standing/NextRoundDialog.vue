<script setup lang="ts">
import { sum } from 'd3-array';
import { computed, ref } from 'vue';
import { MOST_RATINGS } from '#shared/ratings/analysis/next-round';
import { nextRound, nextTuples } from '#shared/ratings/assignment';
import { MOST_SHOWINGS } from '#shared/ratings/best-worst/score-terms';
import { excludedIn } from '#shared/ratings/gold/standing';
import { kindOf, screenCount, unitOf } from '#shared/ratings/kinds';
import { lastRound, type Study } from '#shared/ratings/study';
import AppButton from '../../ui/AppButton.vue';
import AppDialog from '../../ui/AppDialog.vue';
import { counted } from '../../ui/counts';
import InlineNotice from '../../ui/InlineNotice.vue';
import { useGold } from '../gold-store';
import { choosePacketFolder, savePackets } from '../packets';
import { useStudies } from '../store';

const props = defineProps<{ study: Study }>();
const emit = defineEmits<{ close: [] }>();
const studies = useStudies();
const gold = useGold();
const askAgain = ref(false);

/** The round is planned on the study as it stood when the dialog opened. */
const before = props.study;
const { results, choices } = gold;
const { pending = [], askable = [], stranded = [] } = gold.standing?.doubts ?? {};
const kind = kindOf(before);
const unit = unitOf(before);
const doubted = pending.length + askable.length + stranded.length;
const description = {
  scale: `A term is in doubt while its mean could still fall on either side of ${choices.rule.threshold} and it has fewer than ${MOST_RATINGS} ratings. Each goes to one annotator who has not seen it.`,
  'best-worst': `A term is in doubt while its score is unsure and it has been shown fewer than ${MOST_SHOWINGS} times. Each meets terms of about its own score, which teaches most.`,
  categories: `A ${unit} is in doubt until its answer leads by two votes. Each goes to one annotator who has not seen it.`,
}[kind.id];

const round = computed(() => {
  const itemIds = askAgain.value ? [...askable, ...pending] : askable;
  const excluded = excludedIn(before, choices);
  return results?.kind === 'best-worst'
    ? nextTuples(before, itemIds, excluded, results.estimates, Math.random)
    : nextRound(before, itemIds, excluded, Math.random);
});
const asked = computed(() => sum(round.value.assignments, ({ itemIds }) => screenCount(before, itemIds)));

/** Nothing starts if the folder dialog is cancelled. */
async function start(withPackets: boolean) {
  const { assignments } = round.value;
  const folder = withPackets ? await choosePacketFolder() : undefined;
  if (withPackets && folder === undefined) return;
  emit('close');
  await studies.addRound(assignments);
  if (folder !== undefined) await savePackets(assignments, folder);
}

function adjudicate() {
  emit('close');
  gold.adjudicate();
}
</script>

<template>
  <AppDialog
    :title="`Round ${lastRound(before) + 1}`"
    :description
    action="Start and save packets…"
    :incomplete="asked === 0"
    @close="emit('close')"
    @submit="start(true)"
  >
    <p v-if="doubted === 0">No {{ unit }} is in doubt, so there is nothing to ask.</p>
    <p v-else role="status">
      {{ counted(doubted, unit) }} in doubt. This round asks for <b>{{ counted(asked, kind.noun) }}</b>{{
        before.repeatShare > 0 ? ', with its hidden repeats' : ''
      }}.
    </p>
    <label v-if="pending.length > 0" class="row">
      <input v-model="askAgain" type="checkbox" />
      Include {{ counted(pending.length, unit) }} still awaited from an earlier round
    </label>
    <InlineNotice v-if="stranded.length + round.unassigned.length > 0" tone="warning">
      Nobody is left to ask about {{ counted(stranded.length + round.unassigned.length, unit) }}. Adjudicate, or add an
      annotator.
      <template v-if="stranded.length > 0" #actions><AppButton @click="adjudicate">Adjudicate</AppButton></template>
    </InlineNotice>
    <InlineNotice v-if="asked > 0 && !before.instructions" tone="warning">
      This study has no instructions for its packets. Write them on the Rate screen first.
    </InlineNotice>
    <template #actions
      ><AppButton :disabled="asked === 0" @click="start(false)">Start without packets</AppButton></template
    >
  </AppDialog>
</template>
