<script setup lang="ts">
import { reactive } from 'vue';
import AppDialog from '../ui/AppDialog.vue';
import NumberField from '../ui/NumberField.vue';
import { useSetup } from './setup-store';

const emit = defineEmits<{ close: [] }>();
const setup = useSetup();
const { randomSeed, keepSeeds, iterations, word = '', supplements } = setup.settings;
const draft = reactive({ randomSeed, keepSeeds, iterations, word, supplements });

function save() {
  setup.change({ ...draft, word: draft.word || undefined, supplements: [...draft.supplements] });
  emit('close');
}
</script>

<template>
  <AppDialog title="More options" action="Save" @close="emit('close')" @submit="save">
    <label class="field">
      Random seed, for the intervals and the baseline
      <NumberField v-model="draft.randomSeed" whole :min="0" :max="999999999" required />
    </label>
    <template v-if="setup.ofTerms">
      <label class="field">
        Iterations of the stopped DSKE
        <NumberField v-model="draft.iterations" whole :min="0" :max="1000" required />
      </label>
      <label class="field">
        Word whose neighbours are plotted
        <input v-model.trim="draft.word" class="input" dir="auto" placeholder="The first seed" />
      </label>
      <label class="row">
        <input v-model="draft.keepSeeds" type="checkbox" />Score the seeds too, as the DSKE papers do
      </label>
    </template>
    <div v-if="setup.otherSets.length > 0" class="field" role="group" aria-labelledby="supplements">
      <span id="supplements">Judge what the gold set leaves unrated by</span>
      <label v-for="{ id, name } in setup.otherSets" :key="id" class="row">
        <input v-model="draft.supplements" type="checkbox" :value="id" /><bdi class="truncate">{{ name }}</bdi>
      </label>
    </div>
  </AppDialog>
</template>
