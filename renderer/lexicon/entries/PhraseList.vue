<script setup lang="ts">
import { X } from 'lucide-vue-next';
import { ref } from 'vue';
import { splitTypedList } from '#shared/text/typed-list';
import AppButton from '../../ui/AppButton.vue';

/** A term's variants or exceptions. The slot adds buttons to a row. */
const { add } = defineProps<{
  title: string;
  noun: string;
  phrases: readonly string[];
  placeholder: string;
  /** Says whether they were added. If not, they return to the field. */
  add: (phrases: string[]) => Promise<boolean>;
}>();
const emit = defineEmits<{ remove: [phrase: string] }>();
const typed = ref('');

async function submit() {
  const text = typed.value;
  const phrases = splitTypedList(typed.value);
  typed.value = '';
  if (phrases.length > 0 && !(await add(phrases))) typed.value ||= text;
}
</script>

<template>
  <div class="field" role="group" :aria-label="title">
    {{ title }}
    <ul v-if="phrases.length > 0">
      <li v-for="phrase in phrases" :key="phrase" class="row">
        <span class="grow truncate"
          ><bdi>{{ phrase }}</bdi></span
        >
        <slot :phrase />
        <AppButton variant="quiet" :icon="X" :label="`Remove the ${noun} ${phrase}`" @click="emit('remove', phrase)" />
      </li>
    </ul>
    <input
      v-model="typed"
      class="input"
      dir="auto"
      :aria-label="`New ${noun}`"
      :placeholder
      @keydown.enter.prevent="submit"
      @blur="submit"
    />
  </div>
</template>

<style scoped>
ul {
  min-width: 0;
}

li {
  gap: 0;
  padding-inline-start: var(--space-2);
  border-radius: var(--radius);
  background: var(--surface-hover);
}

li + li {
  margin-top: 2px;
}
</style>
