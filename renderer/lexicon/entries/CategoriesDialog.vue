<script setup lang="ts">
import { rollup } from 'd3-array';
import { Trash2 } from 'lucide-vue-next';
import { computed, ref } from 'vue';
import { addToCategory, recolorCategory, removeCategory, renameCategory } from '#shared/lexicon/editing/edits';
import { useLexicon } from '../../curation/store';
import AppButton from '../../ui/AppButton.vue';
import AppDialog from '../../ui/AppDialog.vue';
import { counted } from '../../ui/counts';
import { fieldOf } from '../../ui/fields';
import { undoShortcuts, useShortcuts } from '../../ui/shortcuts';
import TextField from '../../ui/TextField.vue';

const lexicon = useLexicon();
const typed = ref('');

const sizes = computed(() => {
  const names = [...lexicon.saved.entries.values()].flatMap(({ categories }) => categories);
  return rollup(names, ({ length }) => length, String);
});

useShortcuts('Categories', undoShortcuts(lexicon.undo, lexicon.redo), { inDialog: true });

/** Does not wait, so that the next name can follow at once. */
function create() {
  void lexicon.edit(addToCategory([], typed.value));
  typed.value = '';
}
</script>

<template>
  <AppDialog
    title="Categories"
    description="Deleting a category keeps its terms. Giving it another's name joins the two."
    @submit="create"
  >
    <div class="row">
      <input
        v-model.trim="typed"
        class="input grow"
        dir="auto"
        maxlength="120"
        aria-label="New category"
        placeholder="New category"
      />
      <AppButton type="submit" :disabled="!typed">Add</AppButton>
    </div>
    <ul v-if="lexicon.categories.length > 0" class="field">
      <li v-for="category in lexicon.categories" :key="category.name" class="row">
        <input
          type="color"
          :value="category.color"
          :aria-label="`Colour of ${category.name}`"
          @change="lexicon.edit(recolorCategory({ ...category, color: fieldOf($event).value }))"
        />
        <TextField
          class="grow"
          maxlength="120"
          :value="category.name"
          :aria-label="`Name of ${category.name}`"
          @commit="lexicon.edit(renameCategory(category, $event))"
        />
        <span class="size muted small number">{{ counted(sizes.get(category.name) ?? 0, 'term') }}</span>
        <AppButton
          variant="quiet"
          :icon="Trash2"
          :label="`Delete ${category.name}`"
          @click="lexicon.edit(removeCategory(category.name))"
        />
      </li>
    </ul>
  </AppDialog>
</template>

<style scoped>
[type='color'] {
  width: var(--control-height);
  height: var(--control-height);
  padding: 0;
  border: 0;
  background: none;
  cursor: pointer;
}

::-webkit-color-swatch {
  border: 0;
  border-radius: var(--radius);
}

.size {
  width: 80px;
  text-align: end;
}
</style>
