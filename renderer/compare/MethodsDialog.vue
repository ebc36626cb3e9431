<script setup lang="ts">
import { FileUp, Trash2 } from 'lucide-vue-next';
import MethodOptions from '../curation/MethodOptions.vue';
import AppButton from '../ui/AppButton.vue';
import AppDialog from '../ui/AppDialog.vue';
import { counted } from '../ui/counts';
import InlineNotice from '../ui/InlineNotice.vue';
import { useJob } from '../ui/use-job';
import { useImports } from './import-store';
import { useSetup } from './setup-store';
import SystemChoice from './SystemChoice.vue';

const emit = defineEmits<{ close: [] }>();
const setup = useSetup();
const imports = useImports();
const { run, error } = useJob();

const chooseAll = (chosen: boolean) =>
  setup.change({ entrants: Object.fromEntries(setup.systems.map(({ id }) => [id, chosen])) });
const importRival = () => run('Reading', () => imports.add(setup.ofTerms ? 'ranking' : 'prediction'));
</script>

<template>
  <AppDialog
    title="Methods to compare"
    description="Tables call each method by the short name in grey. A random order is always scored too."
    wide
    @close="emit('close')"
    @submit="emit('close')"
  >
    <div class="choices" role="group" aria-label="Methods">
      <div v-for="method in setup.methods" :key="method.id" class="row method">
        <SystemChoice :system="method" :title="method.description">
          {{ method.label }}
          <template #detail>{{ method.id }}{{ method.supervised ? ', trains on the gold set' : '' }}</template>
        </SystemChoice>
        <MethodOptions :id="method.id" :subject="setup.subject" />
      </div>
      <SystemChoice v-for="model in setup.savedModels" :key="model.id" :system="model">
        {{ model.name }}
        <template #detail>your model</template>
      </SystemChoice>
    </div>
    <section class="field" aria-label="Other tools">
      <div class="row">
        <div class="grow">
          <h3>Other tools</h3>
          <p class="muted small">
            {{
              setup.ofTerms
                ? 'A text file with a term on each line, or a table with a “term” column, best first.'
                : 'JSON Lines with “id” and “keyphrases”, or a table with “id” and “phrase”, best first.'
            }}
          </p>
        </div>
        <AppButton :icon="FileUp" @click="importRival">Import a ranking…</AppButton>
      </div>
      <div v-for="rival in setup.rivals" :key="rival.id" class="row">
        <SystemChoice class="grow" :system="rival">
          {{ rival.name }}
          <template v-if="rival.kind === 'ranking'" #detail>{{ counted(rival.terms.length, 'term') }}</template>
          <template v-else-if="rival.kind === 'prediction'" #detail>
            {{ counted(rival.documents.length, 'document') }}
          </template>
        </SystemChoice>
        <AppButton variant="quiet" :icon="Trash2" :label="`Remove ${rival.name}`" @click="imports.remove(rival)" />
      </div>
      <InlineNotice v-if="error">{{ error }}</InlineNotice>
    </section>
    <template #actions>
      <AppButton variant="quiet" @click="chooseAll(true)">All</AppButton>
      <AppButton variant="quiet" @click="chooseAll(false)">None</AppButton>
      <span class="grow" />
      <AppButton variant="primary" type="submit">Done</AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
.choices {
  columns: 2;
}

.method {
  height: 28px;
  break-inside: avoid;
}

.method > label {
  min-width: 0;
}
</style>
