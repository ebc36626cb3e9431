<script setup lang="ts">
import { computed, ref } from 'vue';
import { MOST_RATINGS } from '#shared/ratings/analysis/next-round';
import { nextRound } from '#shared/ratings/assignment';
import { lastRound, type Study } from '#shared/ratings/study';
import { goTo } from '../frame/navigation';
import { exportPackets } from '../rate/packets';
import { useStudies } from '../rate/store';
import AppButton from '../ui/AppButton.vue';
import AppDialog from '../ui/AppDialog.vue';
import { counted } from '../ui/counts';
import InlineNotice from '../ui/InlineNotice.vue';
import { useGold } from './store';

const { study } = defineProps<{ study: Study }>();
const emit = defineEmits<{ close: [] }>();
const studies = useStudies();
const gold = useGold();
const askAgain = ref(false);

const excluded = study.annotators.map(({ id }) => id).filter((id) => gold.choices.treatments.get(id) === 'excluded');
const { ready = [], awaited = [] } = gold.inDoubt ?? {};
const itemIds = computed(() => (askAgain.value ? [...ready, ...awaited] : ready));
// Chance decides only who gets a term, so a trial round gives the counts of the real one.
const unassigned = computed(() => nextRound(study, itemIds.value, excluded, Math.random).unassigned.length);
const asked = computed(() => itemIds.value.length - unassigned.value);

async function start() {
  emit('close');
  const { assignments } = await studies.startRound(itemIds.value, excluded);
  await exportPackets(assignments);
}
</script>

<template>
  <AppDialog
    :title="`Round ${lastRound(study) + 1}`"
    :description="`A term is in doubt while its mean could still fall on either side of ${gold.choices.rule.threshold} and it has fewer than ${MOST_RATINGS} ratings. Each goes to one annotator who has not seen it.`"
    action="Start and save packets…"
    :incomplete="asked === 0"
    @close="emit('close')"
    @submit="start"
  >
    <p v-if="ready.length + awaited.length === 0">
      No term is in doubt, so there is nothing to ask. Close calls are left to adjudication.
    </p>
    <p v-else role="status">
      {{ counted(ready.length + awaited.length, 'term') }} in doubt. This round asks for
      <b>{{ counted(asked, 'rating') }}</b>{{ study.repeatShare > 0 ? ', and some hidden repeats' : '' }}.
    </p>
    <label v-if="awaited.length > 0" class="row">
      <input v-model="askAgain" type="checkbox" />
      Include {{ counted(awaited.length, 'term') }} with a rating still to come from an earlier round
    </label>
    <InlineNotice v-if="unassigned > 0" tone="warning">
      Nobody is left to ask about {{ counted(unassigned, 'term') }}. Add an annotator, or adjudicate.
      <template #actions><AppButton @click="goTo('rate')">Go to Rate</AppButton></template>
    </InlineNotice>
    <InlineNotice v-if="asked > 0 && !study.instructions" tone="warning">
      This study has no instructions for its packets. Write them on the Rate screen first.
    </InlineNotice>
  </AppDialog>
</template>
