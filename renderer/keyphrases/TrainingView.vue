<script setup lang="ts">
import { FolderOpen } from 'lucide-vue-next';
import CollectionMenu from '../frame/CollectionMenu.vue';
import AppButton from '../ui/AppButton.vue';
import { focusForm } from '../ui/focus-form';
import InlineNotice from '../ui/InlineNotice.vue';
import JobProgress from '../ui/JobProgress.vue';
import PlotFigure from '../ui/PlotFigure.vue';
import ScrollingPage from '../ui/ScrollingPage.vue';
import AblationTable from './AblationTable.vue';
import { lossPlot } from './loss-plot';
import { useKeyphraseModels } from './model-store';
import ModelDetails from './ModelDetails.vue';
import TrainingForm from './TrainingForm.vue';

const emit = defineEmits<{ review: [] }>();
const models = useKeyphraseModels();

function use(id: string) {
  models.rankWith(id);
  emit('review');
}
</script>

<template>
  <ScrollingPage>
    <div class="columns">
      <TrainingForm />
      <section class="stack" aria-label="Models">
        <div class="row">
          <h2>Models</h2>
          <CollectionMenu
            v-if="!models.progress && models.all.length + models.deleted.length > 0"
            :collection="models"
            noun="model"
            @create="focusForm"
          />
          <span class="grow" />
          <AppButton :icon="FolderOpen" :disabled="models.progress !== undefined" @click="models.load"
            >Load a model…</AppButton
          >
        </div>
        <InlineNotice v-if="models.error">{{ models.error }}</InlineNotice>
        <template v-if="models.progress">
          <JobProgress :progress="models.progress" @cancel="models.cancel" />
          <PlotFigure v-if="models.losses.length > 0" :options="lossPlot(models.losses)" label="Loss so far" />
        </template>
        <ModelDetails v-else-if="models.current" :saved="models.current" @use="use(models.current.id)" />
        <p v-else class="muted">Models that you train or load are kept with the project, and can rank its documents.</p>
        <AblationTable v-if="models.ablation && !models.progress" :ablation="models.ablation" />
      </section>
    </div>
  </ScrollingPage>
</template>

<style scoped>
.columns {
  display: grid;
  grid-template-columns: 320px minmax(0, 900px);
  align-items: start;
  gap: var(--space-6);
}

section {
  gap: var(--space-3);
}
</style>
