<script setup lang="ts">
import { ref } from 'vue';
import AppDialog from './AppDialog.vue';

const { initial = '' } = defineProps<{
  title: string;
  description?: string;
  initial?: string;
  /** The label of the button that confirms. */
  action: string;
}>();
const emit = defineEmits<{ save: [name: string]; close: [] }>();
const name = ref(initial);

function submit() {
  emit('save', name.value);
  emit('close');
}
</script>

<template>
  <AppDialog :title :description :action :incomplete="!name" @close="emit('close')" @submit="submit">
    <label class="field">
      Name
      <input v-model.trim="name" class="input" dir="auto" maxlength="120" />
    </label>
  </AppDialog>
</template>
