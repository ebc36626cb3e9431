<script setup lang="ts">
import { ChevronDown } from 'lucide-vue-next';
import { computed } from 'vue';
import MethodOptions from '../curation/MethodOptions.vue';
import AppButton from '../ui/AppButton.vue';
import AppMenu from '../ui/AppMenu.vue';
import { useKeyphraseModels } from './model-store';

const models = useKeyphraseModels();
const item = (id: string, label: string, description: string) => ({
  label,
  description,
  checked: id === models.ranker.id,
  run: () => models.rankWith(id),
});
const groups = computed(() =>
  [
    models.all.map(({ id, name, model }) => item(id, name, `Your model for ${models.labelOf(model.method)}`)),
    models.methods.map(({ id, label, description }) => item(id, label, description)),
  ].filter((group) => group.length > 0),
);
</script>

<template>
  <div class="row">
    <AppMenu :groups>
      <AppButton variant="quiet" class="trigger">
        <span class="truncate"
          >Method: <bdi>{{ models.ranker.name }}</bdi></span
        ><ChevronDown aria-hidden="true" />
      </AppButton>
    </AppMenu>
    <MethodOptions :id="models.ranker.choice.method" subject="keyphrases" />
  </div>
</template>

<style scoped>
.trigger {
  flex: 0 1 auto;
  min-width: 0;
}
</style>
