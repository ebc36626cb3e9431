<script setup lang="ts">
import { ref } from 'vue';
import AppButton from './AppButton.vue';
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
  <AppDialog :title :description @close="emit('close')" @submit="submit">
    <label class="field">
      Name
      <input v-model.trim="name" class="input" dir="auto" maxlength="120" />
    </label>
    <template #actions>
      <AppButton @click="emit('close')">Cancel</AppButton>
      <AppButton variant="primary" type="submit" :disabled="!name">{{ action }}</AppButton>
    </template>
  </AppDialog>
</template>
