<script setup lang="ts">
import { ref } from 'vue';
import AppButton from './AppButton.vue';
import AppDialog from './AppDialog.vue';

export interface NameRequest {
  title: string;
  description?: string;
  initial?: string;
  /** The label of the button that confirms. */
  action: string;
  save: (name: string) => unknown;
}

const { request } = defineProps<{ request: NameRequest }>();
const emit = defineEmits<{ close: [] }>();
const name = ref(request.initial ?? '');

async function submit() {
  emit('close');
  await request.save(name.value);
}
</script>

<template>
  <AppDialog :title="request.title" :description="request.description" @close="emit('close')" @submit="submit">
    <label class="field">
      Name
      <input v-model.trim="name" class="input" dir="auto" maxlength="120" />
    </label>
    <template #actions>
      <AppButton @click="emit('close')">Cancel</AppButton>
      <AppButton variant="primary" type="submit" :disabled="!name">{{ request.action }}</AppButton>
    </template>
  </AppDialog>
</template>
