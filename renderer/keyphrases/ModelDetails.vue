<script setup lang="ts">
import { computed } from 'vue';
import { writeModel } from '#shared/keyphrases/model';
import type { Records } from '#shared/storage/project-records';
import { languageName } from '#shared/text/languages';
import ExportMenu from '../frame/ExportMenu.vue';
import AppButton from '../ui/AppButton.vue';
import { counted } from '../ui/counts';
import PlotFigure from '../ui/PlotFigure.vue';
import { plotExports } from '../ui/plots';
import { lossPlot } from './loss-plot';
import { useKeyphraseModels } from './model-store';

const { saved } = defineProps<{ saved: Records['keyphraseModels'] }>();
defineEmits<{ use: [] }>();
const models = useKeyphraseModels();
const curve = computed(() => (saved.training?.losses.length ? lossPlot(saved.training.losses) : undefined));
const exports = computed(() => [
  [{ label: 'Model file', name: saved.name, extension: 'json', write: () => writeModel(saved.model) }],
  ...(curve.value ? [plotExports('Loss curve', `${saved.name} loss`, curve.value)] : []),
]);
</script>

<template>
  <p v-if="saved.training?.heldOut" role="status">
    <strong>{{ saved.training.heldOut.f1.toFixed(3) }}</strong>
    F1@10 on {{ counted(saved.training.heldOut.documents, 'held-out document') }}
  </p>
  <p class="muted">
    {{ models.labelOf(saved.model.method) }}, for {{ languageName(saved.model.language) }}.
    <template v-if="saved.training">
      Learned from {{ counted(saved.training.documents, 'document') }} of “{{ saved.training.goldSet }}”, with seed
      {{ saved.training.randomSeed }}.
      {{ saved.training.heldOut ? '' : 'No document was held out, so it has no score.' }}
    </template>
    <template v-else>Loaded from a file.</template>
  </p>
  <PlotFigure v-if="curve" :options="curve" label="Loss curve" />
  <div class="row">
    <AppButton @click="$emit('use')">Review with this model</AppButton>
    <ExportMenu :groups="exports" />
  </div>
</template>

<style scoped>
strong {
  margin-inline-end: var(--space-1);
  font-size: var(--text-xl);
  font-weight: 600;
}
</style>
