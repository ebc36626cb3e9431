<script setup lang="ts">
import { computed, ref } from 'vue';
import { DEFAULT_METHOD } from '#shared/method-summary';
import AppButton from '../ui/AppButton.vue';
import { counted } from '../ui/counts';
import InlineNotice from '../ui/InlineNotice.vue';
import NumberField from '../ui/NumberField.vue';
import MethodOffer from './MethodOffer.vue';
import { useKeyphraseModels } from './model-store';
import { useGoldSets } from './use-gold-sets';

const models = useKeyphraseModels();
const { sets, none, error } = useGoldSets();
const method = ref(DEFAULT_METHOD);
const setId = ref<string>();
const heldOutPercent = ref(20);
const randomSeed = ref(1);
const learners = computed(() => models.methods.filter(({ learns }) => learns));
const learner = computed(() => learners.value.find(({ id }) => id === method.value));
const set = computed(() => sets.value?.find(({ id }) => id === setId.value) ?? sets.value?.at(0));
const chosenSet = computed({ get: () => set.value?.id, set: (id) => (setId.value = id) });

const plan = computed(
  () =>
    set.value && {
      method: method.value,
      set: set.value,
      heldOutShare: heldOutPercent.value / 100,
      randomSeed: randomSeed.value,
    },
);
const blocked = computed(() => !plan.value || models.progress !== undefined || models.lacksModel(method.value));
</script>

<template>
  <form class="stack" aria-label="Training" @submit.prevent="plan && models.train(plan)">
    <h2>Train a model</h2>
    <label class="field">
      Method
      <select v-model="method" class="input">
        <option v-for="{ id, label } in learners" :key="id" :value="id">{{ label }}</option>
      </select>
    </label>
    <p class="muted small">{{ learner?.description }}</p>
    <MethodOffer :method />
    <InlineNotice v-if="error">{{ error }}</InlineNotice>
    <InlineNotice v-else-if="none" tone="warning">
      There is nothing to learn from yet. Accept some phrases, rate them in a study, or import documents with
      keyphrases.
    </InlineNotice>
    <template v-else>
      <label class="field">
        Gold set
        <select v-model="chosenSet" class="input">
          <option v-for="{ id, name } in sets" :key="id" :value="id">{{ name }}</option>
        </select>
      </label>
      <p class="muted small">{{ set ? counted(set.gold.length, 'document') : 'Gathering the gold sets' }}</p>
    </template>
    <div class="row">
      <label class="field grow"
        >Held out, % <NumberField v-model="heldOutPercent" whole :min="0" :max="90" required
      /></label>
      <label class="field grow">Random seed <NumberField v-model="randomSeed" whole :min="1" required /></label>
    </div>
    <p class="muted small">The same gold set, share and seed give the same split for every method.</p>
    <AppButton variant="primary" type="submit" :disabled="blocked">Train</AppButton>
    <AppButton v-if="learner?.ablatesFeatures" :disabled="blocked" @click="plan && models.ablate(plan)"
      >Measure each feature</AppButton
    >
  </form>
</template>

<style scoped>
form {
  align-content: start;
  gap: var(--space-3);
}

h2 {
  line-height: var(--control-height);
}

p {
  margin-top: calc(-1 * var(--space-2));
}
</style>
